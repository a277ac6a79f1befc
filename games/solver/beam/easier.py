"""Proves a loss by searching an easier game to its end. `compiled.easier` gives its rules."""

from time import monotonic

from games.engine.position import Position
from games.engine.variants import WASTE, Variant
from games.solver.beam.search import Outcome
from games.solver.compiled.easier import EASIER_GAME, EasierGame, sweep
from games.solver.compiled.jit import new_record
from games.solver.compiled.nodes import COUNT_BITS, count_of
from games.solver.compiled.problem import encode
from games.solver.compiled.rules import STEPS, card_numbers, rules_of
from games.solver.solution import Verdict

_SLICE = 10_000  # This many stacks take a few milliseconds.


def has_easier_game(variant: Variant) -> bool:
    """A stack counts its cards by rank, so the game must have one lane."""
    rules = rules_of(variant)
    return bool(rules["lanes"] == 1 and rules["copies"] < 1 << COUNT_BITS)


def search_easier_game(start: Position, most_stacks: int, deadline: float) -> Outcome:
    """The verdict is never `WINNABLE`, because a win of the easier game says nothing."""
    game = _new_game(start)
    is_lost = _is_lost(game, start, most_stacks, deadline)
    verdict = Verdict.UNWINNABLE if is_lost else Verdict.UNKNOWN
    return Outcome(verdict, int(game["effort"]), start.score, [])


def _new_game(start: Position) -> EasierGame:
    game, numbers = new_record(EASIER_GAME), card_numbers(start.variant)
    encode(game["problem"], start, ())
    cards, size = 0, len(start.piles[WASTE])
    for number, card in enumerate(start.piles[WASTE], start=1):
        cards += count_of(numbers[card])
        game["stacks"][number] = cards, number, 0, numbers[card] % STEPS
        game["links"][number] = number - 1, 0
    game["stacks"]["exit_depth"][: size + 1] = len(start.stock)
    game["stack_count"], game["link_count"] = size + 1, size
    game["reached"][size] = start.drawn + 1
    return game


def _is_lost(game: EasierGame, start: Position, most_stacks: int, deadline: float) -> bool:
    next_check = _SLICE
    for depth in range(start.drawn, len(start.stock) + 1):
        game["first_new"] = game["stack_count"]
        # A move uncovers only older stacks, so going from the newest to the oldest finds them all.
        for end in range(game["first_new"], 0, -_SLICE):
            sweep(game.base, depth, max(0, end - _SLICE), end)
            if game["is_full"] or game["stack_count"] > most_stacks:
                return False
            if game["effort"] >= next_check:
                next_check = game["effort"] + _SLICE
                if monotonic() >= deadline:
                    return False
    return bool(game["reached"][0] != len(start.stock) + 1)
