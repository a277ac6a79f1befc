"""The games in which a face-up card moves with all that lies on it."""

from dataclasses import replace

from games.engine.builds import CLOSED, UP_BY_SUIT, Build
from games.engine.dealing import Stock, face_down, face_up
from games.engine.language import gettext_noop
from games.engine.rule_model import Variant
from games.engine.shuffle import PYSOL_CLASSIC_NUMBERS
from games.engine.variants.registry import offer

_KINGS_DOWN_BY_SUIT = Build("down", by_suit=True, starts_with="K", ends_with="A")

YUKON = offer(
    Variant(
        id="yukon",
        name=gettext_noop("Yukon"),
        pitch=gettext_noop(
            "Klondike with no stock. Any face-up card moves, and takes everything on top of it "
            "along."
        ),
        family=gettext_noop("Yukon"),
        minutes=8,
        win_rate=57,
        grade_wins=(4, 12),
        decks=1,
        dealing=(
            *(card for first in range(2, 8) for card in face_down(first, 7)),
            *face_up(2, 7) * 4,
            *face_up(1, 7),
        ),
        columns=(Build("down", False, starts_with="K", ends_with="A", alternate_colours=True),) * 7,
        lifts="any",
        foundations=(UP_BY_SUIT,) * 4,
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        has_daily=False,
        prefills_pool=False,
    )
)

RUSSIAN_SOLITAIRE = offer(
    replace(
        YUKON,
        id="russian-solitaire",
        name=gettext_noop("Russian Solitaire"),
        pitch=gettext_noop(
            "Yukon built by suit. Each card has only one place to go, and wins are rare."
        ),
        minutes=5,
        win_rate=5,
        grade_wins=(3, 14),
        columns=(_KINGS_DOWN_BY_SUIT,) * 7,
    )
)

SCORPION = offer(
    Variant(
        id="scorpion",
        name=gettext_noop("Scorpion"),
        pitch=gettext_noop(
            "Untangle four suits from King to Ace without leaving the columns. Three last cards "
            "wait in the stock."
        ),
        family=gettext_noop("Yukon"),
        minutes=6,
        win_rate=5,
        grade_wins=(2, 11),
        decks=1,
        dealing=(face_down(1, 4) + face_up(5, 7)) * 3,
        rows=4,
        columns=(_KINGS_DOWN_BY_SUIT,) * 7,
        lifts="any",
        foundations=(CLOSED,) * 4,
        removes_runs=True,
        stock=Stock(to="columns", cards=3),
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        has_daily=False,
        prefills_pool=False,
    )
)
