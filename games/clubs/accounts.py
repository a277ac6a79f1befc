"""What becomes of a player's clubs in an export, a deletion or a merge."""

from games.clubs import membership
from games.common.api import Json
from games.models import Club, Player


def export(player: Player) -> list[Json]:
    """For the export's key "clubs"."""
    return [
        {
            "code": member.club.code,
            "name": member.club.name,
            "organiser": member.club.organiser_id == player.pk,
            "joined_at": member.joined_at,
        }
        for member in player.memberships.select_related("club").order_by("pk")
    ]


def lock(player: Player) -> None:
    """In a deletion and in each batch of a merge, call this before locking any player."""
    clubs = Club.objects.filter(pk__in=player.memberships.values("club"))
    list(clubs.select_for_update(no_key=True).order_by("pk"))


def remove(player: Player) -> None:
    """For `deletion.close`, once the player is locked."""
    for club in Club.objects.filter(members__player=player):
        membership.drop(club, player.pk)
        club.save()


def merge(guest: Player, account: Player) -> None:
    """Call this in each batch of a merge, once both are locked."""
    Club.objects.filter(organiser=guest).update(organiser=account)
    guest.memberships.filter(club__in=account.memberships.values("club")).delete()
    guest.memberships.update(player=account)
