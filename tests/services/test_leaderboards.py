import pytest
from django.utils import timezone

from games.engine.variants import PENTA, SIXTY_THIEVES
from games.models import Game
from games.services import deals, leaderboards
from tests.support.stored import new_player


@pytest.fixture
def deal(db):
    return deals.new_sealed_deal(PENTA)


def result(deal, score, moves=10, seconds=10, player=None, **fields):
    return Game.objects.create(
        player=player or new_player(),
        deal=deal,
        score=score,
        moves=moves,
        version=moves,
        milliseconds=seconds * 1000,
        moved_at=timezone.now(),
        **{"status": "resigned", **fields},
    )


def ranking(board):
    return [(row.rank, row.game) for row in board.rows]


def test_higher_score_then_fewer_moves_then_fewer_seconds(deal):
    fourth, second = result(deal, 5, 1, 1), result(deal, 9, 20, 40)
    third, first = result(deal, 9, 21, 1), result(deal, 9, 20, 30)
    board = leaderboards.deal_leaderboard(deal, None)
    assert ranking(board) == [(1, first), (2, second), (3, third), (4, fourth)]


def test_equal_results_share_a_rank(deal):
    games = [result(deal, score) for score in (9, 7, 7, 7, 5)]
    board = leaderboards.deal_leaderboard(deal, games[2].player_id)
    assert ranking(board) == list(zip([1, 2, 2, 2, 5], games, strict=True))
    assert [row.is_mine for row in board.rows] == [False, False, True, False, False]


def test_each_player_has_one_row_with_their_best_finished_game(deal):
    clean = result(deal, 5)
    best = result(deal, 8, player=clean.player, is_clean=False)
    result(deal, 20, player=clean.player, status="playing")
    result(deals.new_sealed_deal(PENTA), 30, player=clean.player)

    assert ranking(leaderboards.deal_leaderboard(deal, None)) == [(1, best)]
    assert ranking(leaderboards.deal_leaderboard(deal, None, clean_only=True)) == [(1, clean)]


def test_a_viewer_beyond_the_shown_rows_still_sees_their_own(deal):
    games = [result(deal, 50, moves) for moves in range(1, leaderboards.SHOWN + 4)]
    mine = result(deal, 50, games[-1].moves)
    result(deal, 1, player=games[0].player)

    board = leaderboards.deal_leaderboard(deal, mine.player_id)
    assert (len(board.rows), board.players) == (leaderboards.SHOWN + 1, len(games) + 1)
    assert board.rows[-1] == (len(games), mine, True)
    for viewer in (None, games[0].player_id, new_player().pk):
        assert len(leaderboards.deal_leaderboard(deal, viewer).rows) == leaderboards.SHOWN


def test_a_variant_ranks_only_clean_results_on_sealed_deals(deal):
    counted = result(deal, 5)
    result(deals.new_sealed_deal(PENTA), 4, player=counted.player)
    result(deal, 9, is_clean=False)
    result(deals.numbered_deal(PENTA, 1), 9)
    result(deals.new_sealed_deal(SIXTY_THIEVES), 9)
    assert ranking(leaderboards.variant_leaderboard(PENTA, None)) == [(1, counted)]


def test_recent_results_say_how_the_others_did(deal):
    older = result(deal, 5)
    result(deal, 9, player=result(deal, 7).player)
    newer = result(deals.new_sealed_deal(PENTA), 3, player=older.player)

    recent = leaderboards.recent_results(older.player, most=5)
    assert [(game, game.players, game.top_score) for game in recent] == [
        (newer, 1, 3),
        (older, 2, 9),
    ]
