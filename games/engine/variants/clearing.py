"""The games whose aim is to clear the layout."""

from games.engine.builds import CLOSED, Build
from games.engine.dealing import Place, Stock, face_down, face_up
from games.engine.language import gettext_noop
from games.engine.rule_model import Variant
from games.engine.shuffle import PYSOL_CLASSIC_NUMBERS
from games.engine.variants.registry import offer

GOLF = offer(
    Variant(
        id="golf",
        name=gettext_noop("Golf"),
        pitch=gettext_noop(
            "Play any card one rank above or below the waste. Long chains clear the table, and a "
            "game takes two minutes."
        ),
        family=gettext_noop("Clearing"),
        minutes=2,
        win_rate=16,
        grade_wins=(0, 3),
        decks=1,
        rows=5,
        columns=(CLOSED,) * 7,
        clears_columns=True,
        waste=Build("up or down", by_suit=False, ends_with="K"),
        stock=Stock(starts_waste=True),
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        has_daily=False,
        prefills_pool=False,
    )
)

TRIPEAKS = offer(
    Variant(
        id="tripeaks",
        name=gettext_noop("TriPeaks"),
        pitch=gettext_noop(
            "Golf on three peaks of face-down cards. Here a King and an Ace are neighbours, so "
            "chains run further."
        ),
        family=gettext_noop("Clearing"),
        minutes=3,
        win_rate=66,
        grade_wins=(1, 9),
        decks=1,
        dealing=face_down(1, 18) + face_up(19, 28),
        columns=(CLOSED,) * 28,
        places=(
            *(Place(across, 0) for across in (3, 9, 15)),
            *(Place(across, 1) for across in (2, 4, 8, 10, 14, 16)),
            *(Place(across, 2) for across in range(1, 18, 2)),
            *(Place(across, 3) for across in range(0, 19, 2)),
        ),
        clears_columns=True,
        waste=Build("up or down", by_suit=False),
        stock=Stock(starts_waste=True),
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        has_daily=False,
        prefills_pool=False,
    )
)

PYRAMID = offer(
    Variant(
        id="pyramid",
        name=gettext_noop("Pyramid"),
        pitch=gettext_noop(
            "Take the pyramid apart in pairs that add up to 13. You have three passes through the "
            "stock."
        ),
        family=gettext_noop("Clearing"),
        minutes=4,
        win_rate=61,
        grade_wins=(4, 11),
        decks=1,
        rows=1,
        columns=(CLOSED,) * 28,
        places=tuple(Place(6 - row + 2 * n, row) for row in range(7) for n in range(row + 1)),
        clears_columns=True,
        foundations=(Build("up", by_suit=False, only="K"),),
        removes_pairs=True,
        stock=Stock(redeals=2, shows_next=True),
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        has_daily=False,
        prefills_pool=False,
    )
)
