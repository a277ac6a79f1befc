"""FreeCell and its relatives."""

from games.engine.builds import DOWN_BY_SUIT, UP_BY_SUIT, Build
from games.engine.language import gettext_noop
from games.engine.rule_model import Variant
from games.engine.shuffle import PYSOL_CLASSIC_NUMBERS
from games.engine.variants.registry import offer

FREECELL = offer(
    Variant(
        id="freecell",
        name=gettext_noop("FreeCell"),
        pitch=gettext_noop(
            "Every card is face up, and nearly every deal can be won. The numbered deals are the "
            "ones you know from Windows."
        ),
        family=gettext_noop("Free cells"),
        minutes=6,
        win_rate=100,
        grade_wins=(3, 11),
        decks=1,
        rows=7,
        columns=(Build("down", by_suit=False, ends_with="A", alternate_colours=True),) * 8,
        cells=4,
        foundations=(UP_BY_SUIT,) * 4,
        classic_numbers=1_000_000,
        ranks_by_moves=True,
        prefills_pool=False,
    )
)

BAKERS_GAME = offer(
    Variant(
        id="bakers-game",
        name=gettext_noop("Baker’s Game"),
        pitch=gettext_noop(
            "FreeCell’s older and sterner parent. Columns build by suit, and one deal in four "
            "cannot be won."
        ),
        family=gettext_noop("Free cells"),
        minutes=8,
        win_rate=75,
        grade_wins=(0, 8),
        decks=1,
        rows=7,
        columns=(DOWN_BY_SUIT,) * 8,
        cells=4,
        foundations=(UP_BY_SUIT,) * 4,
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        ranks_by_moves=True,
        has_daily=False,
        prefills_pool=False,
    )
)

EIGHT_OFF = offer(
    Variant(
        id="eight-off",
        name=gettext_noop("Eight Off"),
        pitch=gettext_noop(
            "Eight cells give you room to spare, but columns build by suit, and only a King fills "
            "a gap."
        ),
        family=gettext_noop("Free cells"),
        minutes=6,
        win_rate=100,
        grade_wins=(7, 14),
        decks=1,
        rows=6,
        columns=(Build("down", by_suit=True, starts_with="K", ends_with="A"),) * 8,
        cells=8,
        dealt_cells=(1, 3, 5, 7),
        foundations=(UP_BY_SUIT,) * 4,
        classic_numbers=PYSOL_CLASSIC_NUMBERS,
        ranks_by_moves=True,
        has_daily=False,
        prefills_pool=False,
    )
)
