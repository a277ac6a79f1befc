"""The games that change one or two rules of Forty Thieves."""

from dataclasses import replace

from games.engine.builds import DOWN_BY_SUIT, UP_BY_SUIT, Build
from games.engine.language import gettext_noop
from games.engine.rule_model import Variant
from games.engine.variants.registry import offer

JOSEPHINE = offer(
    Variant(
        id="josephine",
        name=gettext_noop("Josephine"),
        pitch=gettext_noop("Forty Thieves made kinder: a run in one suit moves as a whole."),
        family=gettext_noop("Thieves"),
        minutes=12,
        win_rate=52,
        decks=2,
        rows=4,
        columns=(DOWN_BY_SUIT,) * 10,
        lifts="run",
        foundations=(UP_BY_SUIT,) * 8,
        has_daily=False,
        prefills_pool=False,
    )
)

LUCAS = offer(
    replace(
        JOSEPHINE,
        id="lucas",
        name=gettext_noop("Lucas"),
        pitch=gettext_noop(
            "Thirteen columns, and runs that move together. Half the cards are on the table from "
            "the start."
        ),
        columns=(DOWN_BY_SUIT,) * 13,
        minutes=10,
        win_rate=97,
        grade_wins=(11, 16),
        ranks_by_moves=True,
    )
)

LIMITED = offer(
    replace(
        JOSEPHINE,
        id="limited",
        name=gettext_noop("Limited"),
        pitch=gettext_noop(
            "Forty Thieves on twelve short columns, which are much easier to empty."
        ),
        win_rate=90,
        grade_wins=(8, 16),
        ranks_by_moves=True,
        rows=3,
        columns=(DOWN_BY_SUIT,) * 12,
        lifts="card",
    )
)

STREETS = offer(
    replace(
        JOSEPHINE,
        id="streets",
        name=gettext_noop("Streets"),
        pitch=gettext_noop(
            "Forty Thieves in alternating colours, so each card has twice as many places to go."
        ),
        minutes=15,
        win_rate=82,
        columns=(Build("down", by_suit=False, ends_with="A", alternate_colours=True),) * 10,
        lifts="card",
    )
)

EIGHTY_THIEVES = offer(
    replace(
        JOSEPHINE,
        id="eighty-thieves",
        name=gettext_noop("Eighty Thieves"),
        pitch=gettext_noop("Four decks on ten deep columns. It is the longest game here."),
        minutes=30,
        win_rate=0,
        grade_wins=(0, 4),  # Hardly any deal is ever won.
        decks=4,
        rows=8,
        lifts="card",
        foundations=(UP_BY_SUIT,) * 16,
    )
)
