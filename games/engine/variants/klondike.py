"""Klondike, drawing one card or three."""

from dataclasses import replace

from games.engine.builds import UP_BY_SUIT, Build
from games.engine.dealing import Stock, face_down, face_up
from games.engine.language import gettext_noop
from games.engine.rule_model import Variant
from games.engine.shuffle import PYSOL_CLASSIC_NUMBERS
from games.engine.variants.registry import offer

KLONDIKE = offer(
    Variant(
        id="klondike",
        name=gettext_noop("Klondike"),
        pitch=gettext_noop(
            "The game that most people mean by solitaire. Draw one card at a time, and turn up "
            "everything that is face down."
        ),
        family=gettext_noop("Klondike"),
        minutes=6,
        win_rate=72,
        grade_wins=(4, 14),
        decks=1,
        dealing=(*(card for last in range(2, 8) for card in face_down(7, last)), *face_up(7, 1)),
        columns=(Build("down", False, starts_with="K", ends_with="A", alternate_colours=True),) * 7,
        lifts="run",
        foundations=(UP_BY_SUIT,) * 4,
        foundations_give=True,
        stock=Stock(redeals=None),
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        prefills_pool=False,
    )
)

KLONDIKE_3 = offer(
    replace(
        KLONDIKE,
        id="klondike-3",
        name=gettext_noop("Klondike, Draw Three"),
        pitch=gettext_noop(
            "Klondike with three cards to a draw. Each card that you take changes which ones the "
            "next pass offers."
        ),
        minutes=7,
        win_rate=51,
        grade_wins=(1, 10),
        stock=Stock(cards=3, redeals=None),
    )
)
