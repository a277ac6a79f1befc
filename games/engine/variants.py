"""The games on offer. Each is data, in the terms of `rule_model.py`."""

import re

from games.engine.builds import Build
from games.engine.errors import MalformedInputError
from games.engine.rule_model import WASTE as WASTE
from games.engine.rule_model import Group as Group
from games.engine.rule_model import Variant as Variant

VARIANTS: dict[str, Variant] = {}  # In the order in which the site shows them.


def offer(variant: Variant) -> Variant:
    """Put a game on the site."""
    if variant.id in VARIANTS:
        raise ValueError(f"Two games have the id {variant.id}")
    VARIANTS[variant.id] = variant
    return variant


def find_variant(text: str) -> Variant:
    """The variant with this id or name, in any case and spacing."""
    wanted = _spelling(text)
    for variant in VARIANTS.values():
        if wanted == _spelling(variant.id):
            return variant
    raise MalformedInputError(f"There is no such game. Choose one of: {', '.join(VARIANTS)}")


def _spelling(text: str) -> str:
    """The same for a game's name and its id, and for "Free Cell" and "freecell"."""
    return re.sub(r"[\s_'’-]+", "", text.lower())


SIXTY_THIEVES = offer(
    Variant(
        id="sixty-thieves",
        name="Sixty Thieves",
        pitch="Three decks, twelve columns, one card at a time. Wins are rare, and every empty "
        "column counts.",
        is_main=True,
        family="Thieves",
        minutes=20,
        win_rate=26,
        decks=3,
        rows=5,
        columns=(Build("down", by_suit=True, ends_with="A"),) * 12,
        foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 12,
    )
)

PENTA = offer(
    Variant(
        id="penta",
        name="Penta",
        pitch="Two decks, three columns, and suits do not matter. Quick to play, and tight from "
        "the first card to the last.",
        is_main=True,
        family="Penta",
        minutes=10,
        win_rate=5,
        grade_wins=(0, 8),  # Hardly any deal is nearly always won.
        coach_rollouts=True,
        decks=2,
        rows=1,
        columns=(Build("down", by_suit=False, ends_with="A"),) * 3,
        # Four runs hold only half of the 104 cards, so an Ace follows a King.
        foundations=(Build("up", by_suit=False, starts_with="A"),) * 4,
    )
)

FORTY_THIEVES = offer(
    Variant(
        id="forty-thieves",
        name="Forty Thieves",
        pitch="The classic: two decks, ten columns, and little room to move.",
        family="Thieves",
        minutes=12,
        win_rate=23,
        decks=2,
        rows=4,
        columns=(Build("down", by_suit=True, ends_with="A"),) * 10,
        foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 8,
    )
)

PENTA_FIVES = offer(
    Variant(
        id="penta-fives",
        name="Penta Fives",
        pitch="Penta both ways: half the piles build up, and half build down.",
        family="Penta",
        minutes=12,
        win_rate=97,
        grade_wins=(9, 16),  # Hardly any deal is never won.
        decks=2,
        rows=1,
        columns=(Build("down", by_suit=False),) * 3 + (Build("up", by_suit=False),) * 3,
        foundations=(Build("up", by_suit=False, starts_with="5", ends_with="4"),) * 4
        + (Build("down", by_suit=False, starts_with="5", ends_with="6"),) * 4,
    )
)

FREECELL = offer(
    Variant(
        id="freecell",
        name="FreeCell",
        pitch="Every card is face up, and nearly every deal can be won. The numbered deals are "
        "the ones you know from Windows.",
        family="Free cells",
        minutes=6,
        win_rate=100,
        grade_wins=(3, 11),
        decks=1,
        rows=7,
        columns=(Build("down", by_suit=False, ends_with="A", alternate_colours=True),) * 8,
        cells=4,
        foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 4,
        classic_numbers=1_000_000,
        ranks_by_moves=True,
        prefills_pool=False,
    )
)

BAKERS_GAME = offer(
    Variant(
        id="bakers-game",
        name="Baker’s Game",
        pitch="FreeCell’s older and sterner parent. Columns build by suit, and one deal in four "
        "cannot be won.",
        family="Free cells",
        minutes=8,
        win_rate=75,
        grade_wins=(0, 8),
        decks=1,
        rows=7,
        columns=(Build("down", by_suit=True, ends_with="A"),) * 8,
        cells=4,
        foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 4,
        classic_numbers=31_999,
        ranks_by_moves=True,
        has_daily=False,
        prefills_pool=False,
    )
)

EIGHT_OFF = offer(
    Variant(
        id="eight-off",
        name="Eight Off",
        pitch="Eight cells give you room to spare, but columns build by suit, and only a King "
        "fills a gap.",
        family="Free cells",
        minutes=6,
        win_rate=100,
        grade_wins=(7, 14),
        decks=1,
        rows=6,
        columns=(Build("down", by_suit=True, starts_with="K", ends_with="A"),) * 8,
        cells=8,
        dealt_cells=(1, 3, 5, 7),
        foundations=(Build("up", by_suit=True, starts_with="A", ends_with="K"),) * 4,
        classic_numbers=31_999,
        ranks_by_moves=True,
        has_daily=False,
        prefills_pool=False,
    )
)
