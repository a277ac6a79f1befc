"""The names for how hard a winnable deal is."""

from bisect import bisect

from games.engine.errors import MalformedInputError
from games.engine.language import gettext

GRADES = EASY, MODERATE, HARD = "easy", "moderate", "hard"
NAMES = (*GRADES, "very hard")
_EFFORTS = (2_500, 10_000, 40_000)  # The solver's first pass ends below the first of these.


def difficulty(effort: int) -> str:
    """For a deal that the coach has not graded: by the effort that the solver's first win took."""
    return NAMES[bisect(_EFFORTS, effort)]


def parse_grade(text: str) -> str:
    if (grade := text.strip().lower()) not in GRADES:
        raise MalformedInputError(
            gettext("There is no such difficulty. Choose one of: %(choices)s")
            % {"choices": ", ".join(GRADES)}
        )
    return grade
