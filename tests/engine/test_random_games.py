"""What holds in every game, tried on seeded random play."""

import random
from collections import Counter

import pytest

from games.engine import moves
from games.engine.cards import DECK
from games.engine.errors import RuleError
from games.engine.game import Status
from games.engine.variants import VARIANTS
from games.fair_play import clean
from games.models import Game
from games.records import snapshots
from tests.support.lines import winning_line
from tests.support.stored import begin, log_actions
from tests.support.tables import dealt

pytestmark = [
    pytest.mark.parametrize("seed", range(6)),
    pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS),
]


def random_game(variant, seed):
    """The deal's number, and each (game, action, game after it).

    Odd seeds first follow most of a winning line: random play alone never empties a column.
    """
    rng = random.Random(seed)
    number, line = winning_line(variant.id) if seed % 2 else (rng.randrange(1, 10**20), [])
    lead = line[: len(line) * seed // 6]
    game, steps = dealt(variant, int(number)), []
    for n in range(len(lead) + 200):
        history = ["undo"] * bool(game.undoable) + ["redo"] * bool(game.redoable)
        choices = game.legal_moves * 3 + history
        if not choices:
            break
        action = lead[n] if n < len(lead) else rng.choice(choices)
        after = game.play(action)
        steps.append((game, action, after))
        game = after
    return int(number), steps


def test_cards_are_conserved(variant, seed):
    for _, _, game in random_game(variant, seed)[1]:
        position = game.position
        cards = [card for pile in position.piles for card in pile]
        assert Counter([*cards, *position.stock[position.drawn :]]) == Counter(DECK * variant.decks)


def test_legal_lists_exactly_the_accepted_moves(variant, seed):
    names = variant.pile_names
    candidates = ["d", *(f"{source}-{target}" for source in names for target in names)]

    def is_accepted(game, move):
        try:
            game.play(move)
        except RuleError:
            return False
        return True

    for _, _, game in random_game(variant, seed)[1][::4]:
        assert sorted(game.legal_moves) == sorted(m for m in candidates if is_accepted(game, m))


def test_undo_restores_and_redo_repeats(variant, seed):
    for before, action, after in random_game(variant, seed)[1]:
        if action != "undo" and after.status is not Status.WON:
            undone = after.play("undo")
            assert (undone.position, undone.move_count) == (before.position, before.move_count)
            assert moves.legal_moves(undone.position) == before.legal_moves
            assert undone.play("redo").position == after.position


@pytest.mark.django_db
def test_replaying_the_log_gives_the_stored_result(variant, seed):
    number, steps = random_game(variant, seed)
    record = begin(variant=variant, number=number)
    log_actions(record, [action for _, action, _ in steps], gap=1.2345)

    stored = Game.objects.get(pk=record.pk)
    replayed = snapshots.load(record)
    assert replayed.game.position == steps[-1][2].position
    assert (stored.version, stored.status, stored.score, stored.moves) == (
        len(steps),
        replayed.game.status,
        replayed.game.position.score,
        replayed.game.move_count,
    )
    assert (stored.milliseconds, stored.is_clean) == (
        replayed.milliseconds,
        clean.is_clean(replayed),
    )
