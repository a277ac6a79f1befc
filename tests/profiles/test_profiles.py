import re

import pytest

from games.deals import deals
from games.engine.variants import FREECELL, PENTA, SIXTY_THIEVES, VARIANTS
from games.models import Race
from games.profiles import profiles
from tests.support.lines import losing_line
from tests.support.results import result
from tests.support.stored import begin, log_actions, new_player

pytestmark = pytest.mark.django_db


@pytest.fixture
def player():
    return new_player()


def test_where_moves_rank_the_shortest_win_replaces_the_best_score(client, player):
    result(None, 104, moves=200, player=player)
    for score, moves in ((52, 97), (52, 88), (12, 30)):
        result(deals.new_sealed_deal(FREECELL), score, moves, player=player)
    page = client.get(player.get_absolute_url()).text
    assert "<dt>Best win</dt><dd>88<small>moves" in page
    assert page.count("<dt>Best score</dt>") == 1


def test_a_record_sums_every_finished_game_of_its_variant(player):
    for score in (104, 104, 12, 13, 103, 104):
        result(None, score, player=player, is_clean=score != 12)
    result(None, 0, moves=0, player=player)
    result(None, 50, player=player, status="playing")
    result(deals.get_or_create_numbered(SIXTY_THIEVES, 1), 104, player=player)

    thieves, penta = profiles.profile(player).records
    assert (thieves.games, thieves.wins, thieves.tally) == (1, 0, None)
    assert (penta.variant, penta.games, penta.wins, penta.win_rate) == (PENTA, 6, 3, 50)
    assert (penta.best_score, penta.mean_score, penta.win_streak) == (104, 73.3, (1, 2))
    assert penta.tally.games == 5
    assert [bar for bar in penta.histogram if bar.games] == [
        (0, 12, 1, 34),
        (13, 25, 1, 34),
        (91, 103, 1, 34),
        (104, 104, 3, 100),
    ]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_the_last_bar_holds_the_wins_and_nothing_else(variant):
    bars = profiles.histogram(variant, range(variant.goal + 1))
    assert bars[-1][:3] == (variant.goal, variant.goal, 1)
    assert all(bar.games == bar.high - bar.low + 1 for bar in bars)
    assert 5 <= len(bars) <= 13


def test_after_four_records_the_least_played_games_are_folded(client, player):
    for game in ("penta", "klondike", "golf", "yukon", "lucas", "lucas", "streets", "streets"):
        result(deals.new_sealed_deal(VARIANTS[game]), 3, player=player)
    shown, *folded = client.get(player.get_absolute_url()).text.split("folded-career")
    heading = r'<h2 id="([\w-]+)">[^<]*</h2>\s*<p class="player-rating">'
    assert re.findall(heading, shown) == ["penta", "lucas", "streets", "klondike"]
    assert re.findall(heading, "".join(folded)) == ["golf", "yukon"]


def test_a_reopened_loss_leaves_the_record_and_returns_once(player):
    number, line = losing_line()
    game = log_actions(begin(player, number=int(number)), [*line, "undo"])
    assert profiles.profile(player).games == 0
    log_actions(game, "redo undo redo")
    assert profiles.profile(player).history == [game]


def test_a_race_game_shows_only_when_the_race_is_over(player):
    deal = deals.new_sealed_deal(PENTA)
    race = Race.objects.create(variant=PENTA.id, minutes=15, status="running", deal=deal)
    game = result(deal, 9, player=player, race=race)
    assert profiles.profile(player)[:3] == ([], [], 0)
    Race.objects.update(status="finished")
    assert profiles.profile(player).history == [game]


def test_the_history_is_paged_latest_first(player):
    games = [result(None, 9, player=player) for _ in range(profiles.HISTORY_SHOWN + 2)]
    first, second = (profiles.profile(player, page).history for page in (1, 2))
    assert (len(second), first + second) == (2, games[::-1])


def test_a_profile_without_games_says_so_and_an_unknown_one_is_not_found(client):
    assert "No finished games yet" in client.get(new_player().get_absolute_url()).text
    assert client.get("/player/nobody").status_code == 404
