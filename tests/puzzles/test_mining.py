import pytest

from benchmarks.puzzles.mine import puzzle_of
from benchmarks.puzzles.proofs import is_proved_lost, is_won
from games.engine import moves
from games.engine.variants import FORTY_THIEVES
from games.puzzles.collection import Puzzle
from games.puzzles.obvious import obvious_moves
from games.solver.lines import replay


@pytest.mark.slow
def test_mining_finds_a_sound_puzzle_and_the_same_one_again():
    puzzle = next(filter(None, (puzzle_of(FORTY_THIEVES, deal) for deal in range(1, 500))))
    start = puzzle.start
    assert is_won(replay(start, puzzle.solution)[-1])
    assert is_proved_lost([moves.make(start, move) for move in obvious_moves(start)])
    assert Puzzle.from_line(puzzle.as_line()) == puzzle == puzzle_of(FORTY_THIEVES, puzzle.deal)
