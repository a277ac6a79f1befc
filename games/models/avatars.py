"""A player's generated picture. `art/icons.svg` holds the patterns and the emblems."""

from hashlib import sha256
from typing import TypedDict


class Avatar(TypedDict):
    colour: str
    pattern: str
    emblem: str


# A change to any of these lists changes everyone's avatar.
COLOURS = (
    "#b3323f #c2551f #a06f0c #5d7f1e #1d7d54 #11787f "
    "#2269b0 #4650b8 #7648b0 #ab3585 #80553a #46607a"
).split()
PATTERNS = "ring half quarters cross stripes rays".split()
EMBLEMS = "spade heart diamond club crown star moon bolt tower leaf".split()

COMPUTER = Avatar(colour="#3d4852", pattern="ring", emblem="computer")


def avatar_of(code: str) -> Avatar:
    colour, pattern, emblem = sha256(code.encode()).digest()[:3]
    return Avatar(
        colour=COLOURS[colour % len(COLOURS)],
        pattern=PATTERNS[pattern % len(PATTERNS)],
        emblem=EMBLEMS[emblem % len(EMBLEMS)],
    )
