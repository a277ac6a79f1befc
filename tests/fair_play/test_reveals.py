"""A move that turns a card up counts as a draw does, and a draw of a known card does not."""

import pytest

from games.common.errors import RefusalError
from games.deals import challenges
from games.engine.variants import VARIANTS
from games.fair_play import clean, contest_rules
from games.models import Race
from games.records import snapshots
from tests.support.stored import begin, log_actions
from tests.support.visitors import play

KLONDIKE = VARIANTS["klondike-3"]
A_PASS = ["d"] * 9


def after(line):
    return log_actions(begin(variant=KLONDIKE, number=1), line)


@pytest.mark.parametrize(
    ("line", "reveals"),
    [(["t6-f"], True), (["d"], True), (A_PASS, False), ([*A_PASS, "d"], False)],
)
def test_only_undoing_a_reveal_ends_a_clean_run_and_is_refused_in_a_race(db, line, reveals):
    game = after(line)
    snapshot = snapshots.load(game)
    assert ("undo" in clean.costs(snapshot)) == reveals
    assert log_actions(game, "undo").is_clean != reveals

    snapshot.record.race = Race(pk=1, minutes=15)
    assert bool(contest_rules.undoable(snapshot)) != reveals
    if reveals:
        with pytest.raises(RefusalError, match="shows a new card cannot be undone in a race"):
            contest_rules.check(snapshot, "undo")


def test_a_replay_has_the_cards_that_were_turned_up_even_if_undone(client, db):
    game = play(client, "t6-f undo t7-f d resign", variant=KLONDIKE.id, number="1")
    replay = client.get(f"/api/games/{game.code}/replay").json()
    assert (replay["drawn"], replay["opening"]["piles"]["t2"]) == (["4H", "AC", "4D"], ["??", "TS"])
    assert {
        pile: cards[-2:] for pile, cards in replay["turned_up"].items() if set(cards) != {"??"}
    } == {
        "t6": ["??", "QD"],
        "t7": ["??", "JS"],
    }
    assert "Under t6: ?? ?? ?? ?? QD\n" in client.get(f"/game/{game.code}/record.txt").text


def test_a_challenge_shows_the_rivals_score_with_as_many_cards_revealed(db):
    rival, game = after("t6-f d t7-f resign"), after("")
    challenges.attach(game, rival)
    assert game.challenge["pace"] == [0, 1, 1, 1, 1, 2]
