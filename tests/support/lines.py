"""Known lines of play."""

from itertools import count
from pathlib import Path

from games.engine.game import Status
from games.engine.variants import PENTA
from tests.support.tables import dealt

_WINS = Path(__file__).parents[1] / "data" / "wins"
# For a test that is too slow to run over every game.
ONE_OF_EACH_KIND = (
    *("sixty-thieves", "penta", "penta-fives", "josephine", "freecell"),
    *("klondike-3", "spider-1", "yukon", "tripeaks", "pyramid"),
)


def winning_line(variant: str) -> tuple[str, list[str]]:
    """A deal number, and the moves that win it."""
    number, *moves = (_WINS / f"{variant}.txt").read_text().split()
    return number, moves


def losing_line() -> tuple[str, list[str]]:
    """A Penta deal number, and moves that lose it with a score. The last one is not a draw."""
    for number in count(1):
        game = dealt(PENTA, number)
        line: list[str] = []
        while (legal := game.legal_moves) and len(line) < 200:
            line.append(next((move for move in legal if "-f" in move), legal[0]))
            game = game.play(line[-1])
        if game.status is Status.LOST and "-f" in line[-1]:
            break
    return str(number), line
