"""What holds in every game, tried on seeded random play."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import chain, product

import pytest

from games.engine import moves
from games.engine.cards import FACE_DOWN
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
    pytest.mark.parametrize("seed", range(4)),
    pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS),
]


@cache
def random_game(variant, seed):
    """The deal's number, and each (game, action, game after it).

    Odd seeds first follow most of a winning line: random play alone never empties a column.
    """
    rng = random.Random(seed)
    number, line = winning_line(variant.id) if seed % 2 else (rng.randrange(1, 10**20), [])
    lead = line[: len(line) * seed // 4]
    game, steps = dealt(variant, int(number)), []
    for n in range(len(lead) + 120):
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
        cards = [
            position.face_down[pile][index] if card == FACE_DOWN else card
            for pile, held in enumerate(position.piles)
            for index, card in enumerate(held)
        ]
        assert Counter([*cards, *position.stock[position.drawn :]]) == Counter(variant.cards)


def test_legal_lists_exactly_the_accepted_moves(variant, seed):
    pairs = list(product(variant.pile_names, repeat=2))

    def accepted(game):
        piles = dict(zip(variant.pile_names, game.position.piles, strict=True))
        most = 2 if variant.lifts == "card" else 99
        runs = (
            f"{a}-{b}:{n}" for a, b in pairs for n in range(2, min(len(piles[a]) + 1, most) + 1)
        )
        for move in chain(["d"], map("-".join, pairs), map("+".join, pairs), runs):
            with suppress(RuleError):
                yield game.check(move)

    steps = random_game(variant, seed)[1]
    for _, _, game in steps[:: len(steps) // 6 + 1]:
        assert sorted(game.legal_moves) == sorted(set(accepted(game)))


def test_a_masked_position_plays_alike_until_it_reveals_a_card(variant, seed):
    for before, action, after in random_game(variant, seed)[1]:
        if action not in ("undo", "redo"):
            masked = moves.make(before.position.masked(), moves.check(before.position, action))
            blanks = sum(cards.count("") for cards in masked.piles)
            assert blanks == after.position.revealed - before.position.revealed
            assert after.done.reveals == (blanks > 0)
            assert blanks or masked == after.position.masked()


def test_earlier_positions_run_back_along_the_line(variant, seed):
    number, steps = random_game(variant, seed)
    game, line = dealt(variant, number), steps[-1][2].line
    positions = []
    for index, move in enumerate(line):
        positions.append(game.position)
        game = game.replay(move, auto=index % 3 > 0)
    assert list(game.earlier_positions()) == positions[::-1]


def test_undo_restores_and_redo_repeats(variant, seed):
    for before, action, after in random_game(variant, seed)[1]:
        if action != "undo" and after.status is not Status.WON:
            undone = after.replay("undo")
            assert (undone.position, undone.move_count) == (before.position, before.move_count)
            assert undone.undid_draw == (before.undid_draw or after.done.reveals)
            assert undone.replay("redo").position == after.position


@pytest.mark.sqlite_only
@pytest.mark.django_db
def test_replaying_the_log_gives_the_stored_result(variant, seed):
    number, steps = random_game(variant, seed)
    record = begin(variant=variant, number=number)
    steps = steps[:60]  # Each one searches for a dead end again.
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
