"""How hard a winnable deal is, by the effort that its first win took."""

from bisect import bisect

NAMES = ("easy", "moderate", "hard", "very hard")
_EFFORTS = (3_000, 20_000, 100_000)


def difficulty(effort: int) -> str:
    return NAMES[bisect(_EFFORTS, effort)]
