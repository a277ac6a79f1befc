"""How hard a winnable deal is, by the effort that its first win took."""

from bisect import bisect

NAMES = ("easy", "moderate", "hard", "very hard")
_EFFORTS = (2_500, 10_000, 40_000)  # The solver's first pass ends below the first of these.


def difficulty(effort: int) -> str:
    return NAMES[bisect(_EFFORTS, effort)]
