"""The group that a leaderboard is narrowed to: the viewer's friends, or a club's members."""

from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.models import Club, Follow, Member
from games.models.codes import read_code

FRIENDS = "friends"


class Group(NamedTuple):
    key: str = ""  # The value of `?among=`.
    player_ids: frozenset[int] | None = None  # None for everyone.
    club: Club | None = None


def find(key: str, viewer_id: int | None) -> Group:
    if not key:
        return Group()
    if key == FRIENDS:
        followed = Follow.objects.filter(player=viewer_id or 0).values_list("friend", flat=True)
        return Group(key, frozenset([viewer_id, *followed] if viewer_id else []))
    # An outsider cannot tell a private club from one that does not exist.
    is_visible = Q(is_private=False) | Q(pk__in=_memberships(viewer_id))
    club = Club.objects.filter(is_visible, code=read_code(key)).first()
    if club is None:
        raise RefusalError("not_found", _("There is no such club. Check that the link is whole"))
    return Group(club.code, frozenset(club.members.values_list("player", flat=True)), club)


def clubs_offered(viewer_id: int | None, shown: Group) -> list[Club]:
    """The viewer's own, and a public one that a link has led them to."""
    clubs = list(Club.objects.filter(pk__in=_memberships(viewer_id)).order_by("name", "pk"))
    return [*clubs, shown.club] if shown.club and shown.club not in clubs else clubs


def _memberships(viewer_id: int | None) -> "QuerySet[Member, Any]":
    return Member.objects.filter(player=viewer_id or 0).values("club")
