import pytest

from games.deals import deals
from games.engine.variants import PENTA, SIXTY_THIEVES
from games.models import Rating
from games.rankings import leaderboards
from tests.support.clock import utc
from tests.support.results import result
from tests.support.stored import new_player


@pytest.fixture
def deal(db):
    return deals.new_sealed_deal(PENTA)


def ranking(board):
    return [(row.rank, row.entry) for row in board.rows]


def ranked_players(board):
    return [(row.rank, row.entry.player) for row in board.rows]


def test_higher_score_then_fewer_moves_then_fewer_seconds(deal):
    fourth, second = result(deal, 5, 1, 1), result(deal, 9, 20, 40)
    third, first = result(deal, 9, 21, 1), result(deal, 9, 20, 30)
    expected = [(1, first), (2, second), (3, third), (4, fourth)]
    assert ranking(leaderboards.deal_leaderboard(deal, None)) == expected
    for rank, game in expected:
        board = leaderboards.deal_leaderboard(deal, None, page=rank, size=1)
        assert ranking(board) == [(rank, game)]


def test_equal_results_share_a_rank(deal):
    games = [result(deal, score) for score in (9, 7, 7, 7, 5)]
    board = leaderboards.deal_leaderboard(deal, games[2].player_id)
    assert ranking(board) == list(zip([1, 2, 2, 2, 5], games, strict=True))
    assert [row.is_mine for row in board.rows] == [False, False, True, False, False]


def test_a_tie_keeps_its_rank_across_pages(deal):
    games = [result(deal, score) for score in (9, 7, 7, 7, 7, 5, 5)]
    pages = [leaderboards.deal_leaderboard(deal, None, page=n, size=2) for n in (1, 2, 3, 4)]
    rows = [row for board in pages for row in ranking(board)]
    assert rows == list(zip([1, 2, 2, 2, 2, 6, 6], games, strict=True))


@pytest.mark.parametrize(("wanted", "shown"), [(-1, 1), (0, 1), (2, 2), (3, 2), (10**30, 2)])
def test_a_page_out_of_range_gives_the_nearest(deal, wanted, shown):
    games = [result(deal, 9), result(deal, 5)]
    board = leaderboards.deal_leaderboard(deal, None, page=wanted, size=1)
    assert (board.page.number, ranking(board)) == (shown, [(shown, games[shown - 1])])


def test_each_player_has_one_row_with_their_best_finished_game(deal):
    clean = result(deal, 5)
    best = result(deal, 8, player=clean.player, is_clean=False)
    for moves, seconds in [(10, 10), (10, 11), (11, 1)]:
        result(deal, 8, moves, seconds, player=clean.player, is_clean=False)
    result(deal, 20, player=clean.player, status="playing", is_clean=False)
    result(None, 30, player=clean.player)

    assert ranking(leaderboards.deal_leaderboard(deal, None)) == [(1, best)]
    assert ranking(leaderboards.deal_leaderboard(deal, None, clean_only=True)) == [(1, clean)]


def test_the_viewer_sees_their_own_row_once_and_in_order_on_every_page(deal):
    games = [result(deal, score) for score in (9, 7, 7, 7, 7, 5)]

    def page(number, viewer_id=games[2].player_id):
        board = leaderboards.deal_leaderboard(deal, viewer_id, page=number, size=2)
        return [(row.rank, games.index(row.entry), row.is_apart) for row in board.rows]

    assert page(1) == [(1, 0, False), (2, 1, False), (2, 2, True)]
    assert page(2) == [(2, 2, False), (2, 3, False)]
    assert page(3) == [(2, 2, True), (2, 4, False), (6, 5, False)]
    assert page(1, None) == page(1, new_player().pk) == [(1, 0, False), (2, 1, False)]


def test_skill_ranks_only_clean_results_on_sealed_deals_of_the_variant(deal):
    counted = result(deal, 5).player
    result(None, 4, player=counted)
    result(deal, 9, is_clean=False)
    result(deals.get_or_create_numbered(PENTA, 1), 9)
    result(deals.new_sealed_deal(SIXTY_THIEVES), 9)
    board = leaderboards.skill_leaderboard(PENTA, "all", None)
    assert ranked_players(board) == [(1, counted)]
    assert (board.rows[0].entry.skill_points, board.rows[0].entry.mean_score) == (2.3, 4.5)


@pytest.mark.parametrize(
    ("now", "today", "week"),
    [("2026-12-27T23:59:59", 1, 2), ("2026-12-28T00:00:00", 0, 0)],
)
def test_today_and_this_week_empty_when_sunday_ends(db, clock, now, today, week):
    for at in ("2026-12-20T23:59:59", "2026-12-21T00:00:00", "2026-12-27T00:00:00"):
        result(None, 9, at=utc(at))
    clock.set(now)
    boards = [leaderboards.skill_leaderboard(PENTA, p, None) for p in ("today", "week", "all")]
    assert [board.players for board in boards] == [today, week, 3]


def test_equal_ratings_share_a_rank(db):
    players = [new_player() for _ in range(3)]
    for player, points in zip(players, (900, 1100, 1100), strict=True):
        Rating.objects.create(player=player, variant="penta", mu=0, sigma=1, points=points, races=1)
    board = leaderboards.rating_leaderboard(PENTA, None)
    assert ranked_players(board) == [(1, players[1]), (1, players[2]), (3, players[0])]
    assert leaderboards.rating_leaderboard(SIXTY_THIEVES, None).rows == []


def test_recent_results_say_how_the_others_did(deal):
    older = result(deal, 5)
    result(deal, 9, player=result(deal, 7).player, is_clean=False)
    newer = result(None, 3, player=older.player)

    recent = leaderboards.recent_results(older.player, most=5)
    assert [(game, game.players, game.top_score) for game in recent] == [
        (newer, 1, 3),
        (older, 2, 9),
    ]
