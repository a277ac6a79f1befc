"""The two main games, and a close relative of each."""

from games.engine.builds import DOWN_BY_SUIT, UP_BY_SUIT, Build
from games.engine.language import gettext_noop
from games.engine.rule_model import Variant
from games.engine.variants.registry import offer

SIXTY_THIEVES = offer(
    Variant(
        id="sixty-thieves",
        name=gettext_noop("Sixty Thieves"),
        pitch=gettext_noop(
            "Three decks, twelve columns, one card at a time. Wins are rare, and every empty "
            "column counts."
        ),
        is_main=True,
        family=gettext_noop("Thieves"),
        minutes=20,
        win_rate=26,
        decks=3,
        rows=5,
        columns=(DOWN_BY_SUIT,) * 12,
        foundations=(UP_BY_SUIT,) * 12,
    )
)

PENTA = offer(
    Variant(
        id="penta",
        name=gettext_noop("Penta"),
        pitch=gettext_noop(
            "Two decks, three columns, and suits do not matter. Quick to play, and tight from the "
            "first card to the last."
        ),
        is_main=True,
        family=gettext_noop("Penta"),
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
        name=gettext_noop("Forty Thieves"),
        pitch=gettext_noop("The classic: two decks, ten columns, and little room to move."),
        family=gettext_noop("Thieves"),
        minutes=12,
        win_rate=23,
        decks=2,
        rows=4,
        columns=(DOWN_BY_SUIT,) * 10,
        foundations=(UP_BY_SUIT,) * 8,
    )
)

PENTA_FIVES = offer(
    Variant(
        id="penta-fives",
        name=gettext_noop("Penta Fives"),
        pitch=gettext_noop("Penta both ways: half the piles build up, and half build down."),
        family=gettext_noop("Penta"),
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
