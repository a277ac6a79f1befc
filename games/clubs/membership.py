"""Making a club, and who belongs to it. Every change locks the club's row, before any player's."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.models import Club, Member, Player
from games.models.codes import new_code, read_code
from games.records import lookups

MOST_MEMBERS = 1_000
MOST_CLUBS = 30  # Of one player.


def find(code: str, viewer_id: int | None) -> Club:
    """To an outsider, a private club is the same as none."""
    own = Member.objects.filter(player=viewer_id or 0).values("club")
    visible = Club.objects.filter(Q(is_private=False) | Q(pk__in=own))
    if club := visible.filter(code=read_code(code)).first():
        return club
    raise RefusalError("not_found", _("There is no such club, or it is private. Ask for its link"))


def find_by_link(join_code: str) -> Club:
    if club := Club.objects.filter(join_code=read_code(join_code)).first():
        return club
    raise RefusalError("not_found", _("This join link does not work. Ask the club for its new one"))


def is_member(club: Club, player_id: int | None) -> bool:
    return club.members.filter(player=player_id or 0).exists()


@contextmanager
def _locked(club: Club) -> Iterator[Club]:
    with transaction.atomic():
        fresh = Club.objects.select_for_update(no_key=True).get(pk=club.pk)
        yield fresh
        fresh.save()


@contextmanager
def organised_by(club: Club, player_id: int | None) -> Iterator[Club]:
    """The club as it is now, for its organiser to change."""
    with _locked(club) as club:
        require_organiser(club, player_id)
        yield club


def require_organiser(club: Club, player_id: int | None) -> None:
    if player_id is None or club.organiser_id != player_id:
        raise RefusalError("forbidden", _("Only the club’s organiser can do that"))


@transaction.atomic
def get_or_create(organiser: Player, name: str, time_zone: str, *, is_private: bool) -> Club:
    """Asking twice gives one club."""
    lookups.lock_player(organiser.pk)
    fields = {"name": name, "time_zone": time_zone, "is_private": is_private}
    if same := Club.objects.filter(organiser=organiser, **fields).first():
        return same
    club = Club.objects.create(organiser=organiser, **fields)
    _add(club, organiser)
    return club


def join(join_code: str, player: Player) -> Club:
    with _locked(find_by_link(join_code)) as club:
        find_by_link(join_code)  # It may have been renewed while this waited for the lock.
        if not is_member(club, player.pk):
            require_room(club)
            lookups.lock_player(player.pk)
            _add(club, player)
    return club


def require_room(club: Club) -> None:
    if club.members.count() >= MOST_MEMBERS:
        message = _("This club is full: it has %(most)s members")
        raise RefusalError(
            "full", message % {"most": number_format(MOST_MEMBERS, force_grouping=True)}
        )


def _add(club: Club, player: Player) -> None:
    if player.memberships.count() >= MOST_CLUBS:
        message = _("You can belong to at most %(most)s clubs")
        raise RefusalError("full", message % {"most": MOST_CLUBS})
    club.members.create(player=player)


def leave(club: Club, player_id: int | None) -> None:
    with _locked(club) as club:
        if player_id and club.organiser_id == player_id and club.members.count() > 1:
            raise RefusalError("illegal", _("Hand the club over to another member first"))
        drop(club, player_id)


def drop(club: Club, player_id: int | None) -> None:
    """For a locked club. The member of longest standing follows an organiser who goes."""
    club.members.filter(player=player_id or 0).delete()
    if club.organiser_id == player_id:
        club.organiser_id = club.members.order_by("pk").values_list("player", flat=True).first()
    if club.organiser_id is None:  # Nobody is left, and nobody can come back.
        club.is_private, club.join_code = True, new_code()
        club.events.all().delete()


def remove(club: Club, organiser_id: int | None, player_code: str) -> None:
    with organised_by(club, organiser_id) as club:
        member = club.members.filter(player__code=read_code(player_code)).first()
        if member and member.player_id == organiser_id:
            raise RefusalError("illegal", _("To leave your own club, hand it over first"))
        if member:
            member.delete()


def hand_over(club: Club, organiser_id: int | None, player_code: str) -> None:
    with organised_by(club, organiser_id) as club:
        member = club.members.filter(player__code=read_code(player_code)).first()
        if member is None:
            raise RefusalError("not_found", _("That player is not a member of this club"))
        club.organiser_id = member.player_id


def renew_link(club: Club, organiser_id: int | None) -> None:
    with organised_by(club, organiser_id) as club:
        club.join_code = new_code()
