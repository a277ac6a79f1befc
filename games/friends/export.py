"""Friends and the inbox, in a player's data export. It does not show who has blocked them."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from django.utils import translation

from games.common.api import Json
from games.friends import relations
from games.inbox import items
from games.models import DirectChallenge, Notice, Player, Reaction


def lists(player: Player) -> list[tuple[str, QuerySet[Any], Callable[[Any], Json]]]:
    """Each list's key, its rows, and what describes one of them."""
    challenges = DirectChallenge.objects.filter(game__player=player)
    return [
        *((key, group(player), _person) for key, group in relations.LISTS.items()),
        ("challenges", challenges.select_related("game", "receiver"), _challenge),
        ("reactions", player.reactions.select_related("deal", "receiver"), _reaction),
        ("inbox", items.notices_of(player), _notice),
    ]


def _person(other: Player) -> Json:
    with translation.override(None):  # An export is the same in every language.
        return {"code": other.code, "name": other.shown_name}


def _challenge(sent: DirectChallenge) -> Json:
    return {"to": _person(sent.receiver), "game": sent.game.code, "at": sent.created_at}


def _reaction(sent: Reaction) -> Json:
    about = {"deal": sent.deal.code, "reaction": sent.phrase, "at": sent.created_at}
    return {"to": _person(sent.receiver), **about}


def _notice(notice: Notice) -> Json:
    """Without its subject, which for a club's invitation is the join link."""
    about = {name: getattr(notice, name) for name in ("deal", "race", "tournament", "club")}
    return {
        "kind": notice.kind,
        "from": notice.sender and _person(notice.sender),
        **{name: row.code for name, row in about.items() if row},
        **notice.values,
        "read": notice.is_read,
        "at": notice.created_at,
    }
