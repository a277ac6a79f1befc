"""How piles build, and why one refuses a card."""

from typing import TYPE_CHECKING

from games.engine.cards import Card, value
from games.engine.language import gettext, gettext_noop, pgettext
from games.engine.wording.cards import a_card, a_rank, a_rank_in_colour, any_of, the_card

if TYPE_CHECKING:  # A build has methods that call this module.
    from games.engine.builds import Build, PileKind, PileRule

_HOW = {
    # Translators: This and the next eight are adverbial, as in "Columns build up by suit".
    ("up", "suit"): gettext_noop("up by suit"),
    ("up", "colours"): gettext_noop("up in alternating colours"),
    ("up", "any"): gettext_noop("up in any suit"),
    ("down", "suit"): gettext_noop("down by suit"),
    ("down", "colours"): gettext_noop("down in alternating colours"),
    ("down", "any"): gettext_noop("down in any suit"),
    ("up or down", "suit"): gettext_noop("up or down by suit"),
    ("up or down", "colours"): gettext_noop("up or down in alternating colours"),
    ("up or down", "any"): gettext_noop("up or down in any suit"),
}
_RULES = {
    # Translators: Each of these is a whole sentence with no full stop, which other messages
    # take as their "rule". "how" is a phrase such as "down by suit".
    ("column", "all"): gettext_noop("Columns build %(how)s"),
    ("column", "this"): gettext_noop("This column builds %(how)s"),
    ("column", "one"): gettext_noop("Column %(first)s builds %(how)s"),
    ("column", "two"): gettext_noop("Columns %(first)s and %(last)s build %(how)s"),
    ("column", "more"): gettext_noop("Columns %(first)s to %(last)s build %(how)s"),
    ("foundation", "all"): gettext_noop("Foundations build %(how)s"),
    ("foundation", "this"): gettext_noop("This foundation builds %(how)s"),
    ("foundation", "one"): gettext_noop("Foundation %(first)s builds %(how)s"),
    ("foundation", "two"): gettext_noop("Foundations %(first)s and %(last)s build %(how)s"),
    ("foundation", "more"): gettext_noop("Foundations %(first)s to %(last)s build %(how)s"),
    ("cell", "all"): gettext_noop("Cells build %(how)s"),
    ("cell", "this"): gettext_noop("This cell builds %(how)s"),
}
_STARTS = {
    ("column", "all"): gettext_noop("An empty column takes only %(rank)s"),
    ("column", "this"): gettext_noop("This column starts with %(rank)s"),
    ("foundation", "all"): gettext_noop("An empty foundation takes only %(rank)s"),
    ("foundation", "this"): gettext_noop("This foundation starts with %(rank)s"),
    ("cell", "all"): gettext_noop("An empty cell takes only %(rank)s"),
    ("cell", "this"): gettext_noop("This cell starts with %(rank)s"),
}


def summary(build: "Build") -> str:
    if build.holds_one:
        return pgettext("rank in a rule", "one card")
    if build.only is not None:
        return any_of(build.only)
    suits = "colours" if build.alternate_colours else "suit" if build.by_suit else "any"
    return gettext(_HOW[build.direction, suits])


def first_card(build: "Build") -> str:
    if build.starts_with:
        return a_rank(build.starts_with)
    return pgettext("rank in a rule", "any card")


def corner(build: "Build") -> str | None:
    if build.direction != "down":
        # Translators: This and the next also stand alone, and then get a capital and a full stop.
        return None if build.ends_with == "K" else gettext("an Ace follows a King")
    return None if build.ends_with == "A" else gettext("a King follows an Ace")


def state_rule(rule: "PileRule", how: str) -> str:
    several = {0: "one", 1: "two"}.get(rule.last - rule.first, "more")
    sentence = gettext(_RULES[rule.kind, "all" if rule.is_general else several])
    return sentence % {"first": rule.first, "last": rule.last, "how": how}


def refusal(build: "Build", kind: "PileKind", top: Card, *, is_general: bool) -> str:
    piles = kind, "all" if is_general else "this"
    if not top:
        return gettext(_STARTS[piles]) % {"rank": first_card(build)}
    rule = gettext(_RULES[piles]) % {"how": summary(build)}
    if not build.takes[top]:
        # Translators: "rule" is a sentence such as "Columns build down by suit".
        sentence = gettext("%(rule)s: nothing goes on %(rank)s")
        return sentence % {"rule": rule, "rank": a_rank(top[0])}
    follower = min(build.takes[top])
    if build.alternate_colours:
        return _takes_only(rule, top, a_rank_in_colour(follower))
    return _takes_only(rule, top, a_card(follower) if build.by_suit else a_rank(follower[0]))


def waste_refusal(build: "Build", top: Card) -> str:
    ranks = dict.fromkeys(card[0] for card in sorted(build.takes[top], key=value))
    rule = gettext("The waste builds %(how)s") % {"how": summary(build)}
    return _takes_only(rule, top, any_of(ranks))


def _takes_only(rule: str, top: Card, wanted: str) -> str:
    # Translators: As in "Columns build down by suit: the 9♥ takes only an 8♥".
    sentence = gettext("%(rule)s: %(card)s takes only %(wanted)s")
    return sentence % {"rule": rule, "card": the_card(top), "wanted": wanted}
