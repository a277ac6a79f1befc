"""Following and blocking.

A blocked player is not told. Whatever they send seems to go through, and has no effect.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.db import transaction
from django.db.models import Case, Q, QuerySet, TextField, When
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import changes
from games.common.api import Json
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.inbox import notices
from games.models import Block, Follow, Notice, Player
from games.models.codes import read_code

MOST_FOLLOWS = MOST_BLOCKS = 1_000
CHANGES = HourlyLimit(gettext_noop("Too many follows and blocks"), 1_000)
_GONE = gettext_noop("There is no such player. Check that the link is whole")


class Relation(NamedTuple):
    """How a viewer stands to another player."""

    other: Player
    is_followed: bool = False
    is_follower: bool = False
    is_blocked: bool = False

    @property
    def state(self) -> str:
        return "blocked" if self.is_blocked else "following" if self.is_followed else "none"

    def as_json(self) -> Json:
        return {
            "code": self.other.code,
            "player": self.other.shown_name,
            "avatar": self.other.avatar,
            "following": self.is_followed,
            "follows_you": self.is_follower,
            "blocked": self.is_blocked,
        }


def people() -> QuerySet[Player]:
    return Player.objects.filter(computer=None, is_deleted=False)


def find(code: str) -> Player:
    if found := people().filter(code=read_code(code)).first():
        return found
    raise RefusalError("not_found", _(_GONE))


def followed_by(player: Player) -> QuerySet[Player]:
    """As that player is shown them."""
    hidden = Block.objects.filter(blocked=player, hides_follow=True).values("player")
    return _by_name(Q(pk__in=player.follows.values("friend").union(hidden)))


def followers_of(player: Player) -> QuerySet[Player]:
    return _by_name(Q(pk__in=player.followers.values("player")))


def blocked_by(player: Player) -> QuerySet[Player]:
    return _by_name(Q(pk__in=player.blocks.values("blocked")))


LISTS = {"following": followed_by, "followers": followers_of, "blocked": blocked_by}


def towards(viewer: Player | None, others: Collection[Player]) -> list[Relation]:
    if viewer is None or not others:
        return [Relation(other) for other in others]
    ids = [other.pk for other in others]
    groups = [
        set(group(viewer).filter(pk__in=ids).values_list("pk", flat=True))
        for group in LISTS.values()
    ]
    return [Relation(other, *(other.pk in group for group in groups)) for other in others]


def lock_both(player: Player, other: Player) -> None:
    """Until the transaction ends, neither can block the other, be merged or be deleted."""
    if player.pk == other.pk:
        raise RefusalError("illegal", _("That is you. Choose another player"))
    both = people().filter(pk__in=(player.pk, other.pk)).order_by("pk")
    if len(both.select_for_update(no_key=True).values_list("pk")) < 2:
        raise RefusalError("not_found", _(_GONE))


def require_unblocked(player: Player, other: Player) -> None:
    if player.blocks.filter(blocked=other).exists():
        raise RefusalError("illegal", _("You have blocked this player. Unblock them first"))


@transaction.atomic
def follow(player: Player, other: Player) -> None:
    lock_both(player, other)
    require_unblocked(player, other)
    if followed_by(player).exclude(pk=other.pk).count() >= MOST_FOLLOWS:
        message = _("You can follow %(most)s players. Unfollow one first")
        raise RefusalError(
            "full", message % {"most": number_format(MOST_FOLLOWS, force_grouping=True)}
        )
    if other.blocks.filter(blocked=player).update(hides_follow=True):
        return
    if Follow.objects.get_or_create(player=player, friend=other)[1]:
        notices.send(Notice(player=other, sender=player, kind=Notice.Kind.FOLLOWER))


@transaction.atomic
def unfollow(player: Player, other: Player) -> None:
    lock_both(player, other)
    player.follows.filter(friend=other).delete()
    other.blocks.filter(blocked=player).update(hides_follow=False)


@transaction.atomic
def block(player: Player, other: Player) -> None:
    lock_both(player, other)
    if player.blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
        message = _("You can block %(most)s players. Unblock one first")
        raise RefusalError(
            "full", message % {"most": number_format(MOST_BLOCKS, force_grouping=True)}
        )
    enforce(Block.objects.get_or_create(player=player, blocked=other)[0])


def enforce(made: Block) -> None:
    """Ends the follows between the two, and takes the blocked player out of the inbox."""
    player, other = made.player, made.blocked
    player.follows.filter(friend=other).delete()
    other.blocks.filter(blocked=player).update(hides_follow=False)
    if other.follows.filter(friend=player).delete()[0]:
        Block.objects.filter(pk=made.pk).update(hides_follow=True)
    if player.notices.filter(sender=other).delete()[0]:
        changes.publish("inbox", player.code)


@transaction.atomic
def unblock(player: Player, other: Player) -> None:
    """A follow that the other has been shown all along takes effect again."""
    lock_both(player, other)
    blocks = player.blocks.filter(blocked=other)
    if blocks.filter(hides_follow=True).exists():
        Follow.objects.get_or_create(player=other, friend=player)
    blocks.delete()


def _by_name(which: Q) -> QuerySet[Player]:
    # A hidden name must not show in the order, either.
    shown = Case(
        When(is_name_hidden=True, then="code"), default="name_key", output_field=TextField()
    )
    return people().filter(which).order_by("is_name_hidden", shown)
