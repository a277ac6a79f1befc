"""The engine's two clever parts, against plain search on endgames small enough to exhaust."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from games.engine import moves
from games.engine.cards import RANKS, SUITS, shift
from games.engine.game import Game, Status
from games.engine.harmless import harmless_moves
from games.engine.position import Position
from games.engine.variants import FORTY_THIEVES, PENTA, PENTA_FIVES, SIXTY_THIEVES
from tests.support.tables import reachable, table

# With twelve columns, every small endgame is won whatever one does.
NARROW_THIEVES = replace(SIXTY_THIEVES, columns=SIXTY_THIEVES.columns[:2])
NARROW_PENTA = replace(PENTA, columns=PENTA.columns[:2])
NARROW_FORTY = replace(FORTY_THIEVES, columns=FORTY_THIEVES.columns[:2])
NARROW_FIVES = replace(PENTA_FIVES, columns=PENTA_FIVES.columns[2:4])  # One of each direction.
ONE_WAY = [NARROW_THIEVES, NARROW_PENTA, NARROW_FORTY]


def full_run(build, suit):
    step = 1 if build.direction == "up" else -1
    return [shift(build.starts_with, step * n) + suit for n in range(len(RANKS))]


def endgame(variant, rng, stock_size):
    """A won table, with the top cards of three foundations scattered again."""
    suits = [suit for suit in SUITS for _ in range(variant.decks)]
    count = len(variant.foundations)
    foundations = [
        [card for suit in suits[n::count] for card in full_run(build, suit)]
        for n, build in enumerate(variant.foundations)
    ]
    opened = foundations[3:6] if variant is NARROW_FIVES else foundations[:3]
    loose = [pile.pop() for pile in opened for _ in range(rng.randint(2, 5))]
    rng.shuffle(loose)
    piles = [[] for _ in range(1 + len(variant.columns))]
    for card in loose[stock_size:]:
        rng.choice(piles).append(card)
    return Position(variant, tuple(map(tuple, piles + foundations)), tuple(loose[:stock_size]))


def is_winnable(start):
    return any(position.score == start.variant.card_count for position in reachable(start))


@pytest.mark.parametrize("variant", ONE_WAY, ids=lambda variant: variant.id)
def test_a_harmless_move_never_spoils_a_winnable_game(variant):
    rng, seen = random.Random(1), Counter()
    for _ in range(1500):
        position = endgame(variant, rng, rng.randint(0, 3))
        legal = moves.legal_moves(position)
        scoring = [move for move in legal if "-f" in move]
        if scoring and is_winnable(position):
            harmless = harmless_moves(position, legal)
            for move in scoring:
                seen[move in harmless, is_winnable(moves.make(position, move))] += 1

    assert seen[True, False] == 0
    assert seen[True, True] > 20, "too few moves were called harmless to prove anything"
    assert seen[False, False] > 0, "the sample holds no harmful move, so it could catch none"


@pytest.mark.parametrize("variant", [*ONE_WAY, NARROW_FIVES], ids=lambda variant: variant.id)
def test_a_game_is_lost_exactly_when_no_card_can_score(variant):
    rng, seen = random.Random(2), Counter()
    for _ in range(500):
        start = endgame(variant, rng, stock_size=0)
        can_score = any(position.score > start.score for position in reachable(start))
        assert Game(start).status is (Status.PLAYING if can_score else Status.LOST), start.piles
        seen[can_score] += 1
    assert min(seen[True], seen[False]) > 20


def test_a_card_that_a_column_still_needs_is_not_harmless():
    def harmless(**piles):
        position = table(SIXTY_THIEVES, **piles)
        return harmless_moves(position, moves.legal_moves(position))

    assert harmless(t1="AH") == ["t1-f1"]
    assert harmless(t1="3H", f1="AH 2H", f2="AH", f3="AH") == []
    assert harmless(t1="3H", f1="AH 2H", f2="AH 2H", f3="AH 2H") == ["t1-f1"]


def test_no_move_is_called_harmless_where_foundations_differ():
    position = table(PENTA_FIVES, t1="5H", t2="6H", f1="5S")
    legal = moves.legal_moves(position)
    assert {"t1-f2", "t1-f5", "t2-f1"} <= set(legal)
    assert harmless_moves(position, legal) == []
