"""What one player sends to another: a challenge, an invitation or a reaction."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.engine.game import Status
from games.fair_play import access
from games.friends import relations
from games.inbox import challenges, notices
from games.models import (
    Club,
    Deal,
    DirectChallenge,
    Game,
    Notice,
    Player,
    Reaction,
    Tournament,
)
from games.models.codes import read_code
from games.records import lookups, results

SENT = HourlyLimit(gettext_noop("Too many challenges, invitations and reactions"), 1_000)
SENT_TO_ONE = HourlyLimit(
    gettext_noop("Too many challenges, invitations and reactions for one player"), 30
)


def challenge(sender: Player, receiver: Player, game: Game) -> bool:
    """Returns whether the game has a result yet. If not, the receiver is told when it has."""
    access.require_owner(game, sender.pk)
    if access.to_deal(game.deal).is_denied:
        raise RefusalError(
            "forbidden", _("This deal is still being played for. Send it afterwards")
        )
    if not _may_know_of(game.deal, receiver):
        raise RefusalError("forbidden", _("This deal is a private club’s. Send it only to members"))
    with _sending(sender, receiver):
        # Locked, so that it cannot end between this look at it and the commit.
        stored = Game.objects.select_for_update(no_key=True).filter(pk=game.pk).first()
        result = challenges.best_result(game.pk)
        if stored is None or (result is None and stored.status != Status.PLAYING):
            raise RefusalError("illegal", _("A game with no move cannot be a challenge"))
        DirectChallenge.objects.get_or_create(game=stored, receiver=receiver)
        if result:
            challenges.announce_challenge(result, receiver)
    return result is not None


def react(sender: Player, receiver: Player, deal: Deal, phrase: Reaction.Phrase) -> str:
    """Returns the phrase that stands, which is the first one sent."""
    is_shown = not access.to_deal(deal).is_denied and _may_know_of(deal, sender)
    # One refusal for both, or it would tell who has finished a deal that is still hidden.
    if not is_shown or not results.of_games(receiver.games.filter(deal=deal)):
        raise RefusalError("not_found", _("That player has no result on this deal to react to"))
    with _sending(sender, receiver):
        reaction, is_new = Reaction.objects.get_or_create(
            sender=sender, receiver=receiver, deal=deal, defaults={"phrase": phrase}
        )
        if is_new:
            about = {"deal": deal, "values": {"phrase": reaction.phrase}}
            _send(sender, receiver, Notice.Kind.REACTION, deal.code, **about)
    return reaction.phrase


def invite_to_race(sender: Player, receiver: Player, code: str) -> None:
    race = lookups.find_race(code)
    if not race.racers.filter(player=sender).exists():
        raise RefusalError("forbidden", _("Join the race before you invite others"))
    if race.starts_at:
        raise RefusalError("started", _("This race has already started"))
    with _sending(sender, receiver):
        if not race.racers.filter(player=receiver).exists():
            _send(sender, receiver, Notice.Kind.RACE_INVITATION, race.code, race=race)


def invite_to_tournament(sender: Player, receiver: Player, code: str) -> None:
    found = Tournament.objects.visible_to(sender.pk).filter(code=read_code(code)).first()
    if found is None:
        raise RefusalError(
            "not_found", _("There is no such tournament. Check that the link is whole")
        )
    if found.has_closed:
        raise RefusalError("finished", _("This tournament has closed"))
    if not _may_see(found.pk, receiver):
        raise RefusalError(
            "forbidden", _("This tournament is for members. Invite them to the club")
        )
    with _sending(sender, receiver):
        if not found.entrants.filter(player=receiver).exists():
            _send(sender, receiver, Notice.Kind.TOURNAMENT_INVITATION, found.code, tournament=found)


def invite_to_club(sender: Player, receiver: Player, code: str) -> None:
    """The invitation holds the join link of this moment, so renewing the link ends it."""
    club = Club.objects.filter(code=read_code(code), members__player=sender).first()
    if club is None:
        raise RefusalError(
            "not_found", _("You are in no such club. Only members can invite others")
        )
    with _sending(sender, receiver):
        if not club.members.filter(player=receiver).exists():
            _send(sender, receiver, Notice.Kind.CLUB_INVITATION, club.join_code, club=club)


@contextmanager
def _sending(sender: Player, receiver: Player) -> Iterator[None]:
    SENT_TO_ONE.spend((sender.pk, receiver.pk))
    SENT.spend(sender.pk)
    with transaction.atomic():
        relations.lock_both(sender, receiver)
        relations.require_unblocked(sender, receiver)
        yield


def _send(sender: Player, reader: Player, kind: Notice.Kind, subject: str, **about: object) -> None:
    notices.send(Notice(player=reader, sender=sender, kind=kind, subject=subject, **about))


def _may_know_of(deal: Deal, player: Player) -> bool:
    return deal.tournament_id is None or _may_see(deal.tournament_id, player)


def _may_see(tournament_id: int, player: Player) -> bool:
    return Tournament.objects.visible_to(player.pk).filter(pk=tournament_id).exists()
