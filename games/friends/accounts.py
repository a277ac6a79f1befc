"""Friends and the inbox, in the deletion of a player and the merging of a guest.

Call these with the players locked.
"""

from typing import Any

from django.db.models import Exists, Model, OuterRef, Q

from games.common import changes
from games.friends import relations
from games.inbox import notices
from games.models import Block, DirectChallenge, Follow, Notice, Player, Reaction

# Each table's two players, and the other columns in which no two of its rows are alike.
_TABLES: dict[type[Model], tuple[str, str, tuple[str, ...]]] = {
    Follow: ("player", "friend", ()),
    Block: ("player", "blocked", ()),
    Reaction: ("sender", "receiver", ("deal",)),
    Notice: ("player", "sender", ("kind", "subject")),
}


def remove(player: Player) -> None:
    """Everything that the player has sent or received."""
    _tell_readers_of(player)
    DirectChallenge.objects.filter(receiver=player).delete()
    DirectChallenge.objects.filter(game__player=player).delete()
    for model, (one, other, _) in _TABLES.items():
        _rows(model).filter(Q(**{one: player}) | Q(**{other: player})).delete()


def merge(guest: Player, account: Player) -> None:
    """Call it once the guest's games have moved. Of two like rows, the account's stays."""
    _tell_readers_of(guest)
    _move(DirectChallenge, "receiver", ("game",), guest, account)
    DirectChallenge.objects.filter(receiver=account, game__player=account).delete()
    from_the_site = account.notices.filter(kind=OuterRef("kind"), subject=OuterRef("subject"))
    guest.notices.filter(Exists(from_the_site.filter(sender=None))).delete()
    for model, (one, other, rest) in _TABLES.items():
        both = (guest, account)
        _rows(model).filter(**{f"{one}__in": both, f"{other}__in": both}).delete()
        _move(model, one, (other, *rest), guest, account)
        _move(model, other, (one, *rest), guest, account)
    for block in _broken_blocks(account):
        relations.enforce(block)
    notices.drop_oldest([account.pk])
    changes.publish("inbox", account.code)


def _move(
    model: type[Model], column: str, alike: tuple[str, ...], guest: Player, account: Player
) -> None:
    twins = _rows(model).filter(**{column: account}, **{name: OuterRef(name) for name in alike})
    rows = _rows(model).filter(**{column: guest})
    rows.filter(Exists(twins)).delete()
    rows.update(**{column: account})


def _broken_blocks(account: Player) -> list[Block]:
    """One of the two may have had a follow or a notice that the other's block forbids."""
    player, blocked = OuterRef("player"), OuterRef("blocked")
    is_broken = (
        Exists(Follow.objects.filter(player=player, friend=blocked))
        | Exists(Follow.objects.filter(player=blocked, friend=player))
        | Exists(Notice.objects.filter(player=player, sender=blocked))
    )
    blocks = Block.objects.filter(Q(player=account) | Q(blocked=account), is_broken)
    return list(blocks.select_related("player", "blocked"))


def _tell_readers_of(sender: Player) -> None:
    unread = Notice.objects.unread().filter(sender=sender)
    for code in unread.values_list("player__code", flat=True).distinct():
        changes.publish("inbox", code)


def _rows(model: type[Model]) -> Any:
    return model._default_manager.all()
