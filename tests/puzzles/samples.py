"""Shipped puzzles for tests, and lines that win or lose them."""

from games.engine import moves
from games.engine.game import Game, Status
from games.puzzles import collection
from games.puzzles.obvious import obvious_moves
from games.puzzles.routine import moves_before_routine


def sample(variant="penta", skip=0):
    puzzles = [each for each in collection.by_code().values() if each.start.variant.id == variant]
    return puzzles[skip]


def longest_waste():
    puzzles = [each for each in collection.by_code().values() if each.start.variant.decks == 3]
    return max(puzzles, key=lambda each: len(each.start.piles[0]))


def key_moves(puzzle):
    """The part of the solution that a player has to make."""
    return list(puzzle.solution[: moves_before_routine(puzzle.start, puzzle.solution)])


def until_stuck(puzzle):
    """The obvious move, and then a shortest way to a position that the engine calls lost."""
    first = obvious_moves(puzzle.start)[0]
    found, seen = [(moves.make(puzzle.start, first), [first])], set()
    for position, line in found:
        if Game(position).status is Status.LOST:
            return line
        for move in moves.legal_moves(position):
            if (after := moves.make(position, move)).piles not in seen:
                seen.add(after.piles)
                found.append((after, [*line, move]))
    raise AssertionError("The obvious move does not lose")
