"""A Penta game that one late move throws away, found by brute force and not by the solver."""

from functools import cache

from games.engine.game import Status
from games.engine.variants import PENTA
from tests.support.lines import winning_line
from tests.support.tables import dealt, played, reachable

NUMBER, WIN = winning_line("penta")


def can_win(game):
    return any(each.score == PENTA.card_count for each in reachable(game.position))


@cache
def thrown_away():
    """Good moves, the blunder, and at least three moves after it, of which none ends the game."""
    for length in reversed(range(len(WIN))):
        game = played(dealt(PENTA, int(NUMBER)), WIN[:length])
        for move in game.legal_moves:
            after = game.play(move)
            if after.position.stock_left > 3 and not can_win(after):
                return WIN[:length], move, ["d", "d", "d"]
    raise AssertionError("This deal cannot be lost")


def until_lost(line):
    """The line, and then greedy moves until the game is lost."""
    game, line = played(dealt(PENTA, int(NUMBER)), line), list(line)
    while game.status is Status.PLAYING:
        legal = game.legal_moves
        useful = [m for m in legal if "-f" in m] + [m for m in legal if m[0] in "dw"]
        line.append((useful or legal)[0])
        game = game.play(line[-1])
        assert len(line) < 1000
    return line
