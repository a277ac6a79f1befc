"""Spider with one, two or four suits."""

from dataclasses import replace

from games.engine.builds import CLOSED, Build
from games.engine.dealing import Stock, face_down, face_up
from games.engine.language import gettext_noop
from games.engine.rule_model import Variant
from games.engine.variants.registry import offer

SPIDER_1 = offer(
    Variant(
        id="spider-1",
        name=gettext_noop("Spider, One Suit"),
        pitch=gettext_noop(
            "Build eight runs from King to Ace. With one suit every run moves, so this is the "
            "place to learn Spider."
        ),
        family=gettext_noop("Spider"),
        minutes=8,
        win_rate=93,
        grade_wins=(11, 15),
        decks=2,
        suits="CCCC",
        dealing=(
            *face_down(1, 10) * 4,
            *(card for column in (1, 4, 7, 10) for card in face_down(column, column)),
            *face_up(1, 10),
        ),
        columns=(Build("down", by_suit=False, ends_with="A"),) * 10,
        lifts="suit",
        foundations=(CLOSED,) * 8,
        removes_runs=True,
        stock=Stock(to="columns", cards=10, needs_full_columns=True),
        ranks_by_moves=True,
        prefills_pool=False,
    )
)

SPIDER_2 = offer(
    replace(
        SPIDER_1,
        id="spider-2",
        name=gettext_noop("Spider, Two Suits"),
        pitch=gettext_noop(
            "Any card goes on the next rank up, but only a run in one suit moves. Every mixed run "
            "is a debt to pay later."
        ),
        minutes=15,
        win_rate=69,
        grade_wins=(1, 7),
        suits="CCHH",
        ranks_by_moves=False,
    )
)

SPIDER_4 = offer(
    replace(
        SPIDER_2,
        id="spider-4",
        name=gettext_noop("Spider, Four Suits"),
        pitch=gettext_noop(
            "The full game, and one of the hardest there is. An empty column is worth nearly any "
            "price."
        ),
        minutes=25,
        win_rate=27,
        grade_wins=(0, 2),
        suits="CSHD",
    )
)
