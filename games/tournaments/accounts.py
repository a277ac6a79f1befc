"""What becomes of a player's tournaments in an export, a deletion or a merge."""

from django.db.models import Q

from games.common import changes
from games.common.api import Json
from games.models import Entrant, Game, Player, Tournament
from games.play import move_log
from games.records import snapshots


def export(player: Player) -> list[Json]:
    """For the export's key "tournaments"."""
    entries = player.entries.select_related("tournament").order_by("pk")
    return [
        {
            "code": entry.tournament.code,
            "name": entry.tournament.name,
            "variant": entry.tournament.variant,
            "host": entry.tournament.host_id == player.pk,
            **{name: getattr(entry, name) for name in ("joined_at", "rank", "scores")},
        }
        for entry in entries
    ]


def lock(player: Player) -> None:
    """In a deletion and in each batch of a merge, call this before locking any player."""
    entered = Tournament.objects.unfinished().filter(pk__in=player.entries.values("tournament"))
    for tournament in entered.select_for_update(no_key=True).order_by("pk"):
        changes.publish("tournament", tournament.code)


def remove(player: Player) -> None:
    """For `deletion.close`, once the player is locked. Final standings keep their row, unnamed."""
    player.entries.filter(rank=None).delete()
    player.entries.update(player=None)
    Tournament.objects.filter(host=player).update(host=None)


def merge(guest: Player, account: Player) -> None:
    """Call this in each batch of a merge, once both are locked, before any game is moved."""
    Tournament.objects.filter(host=guest).update(host=account)
    for kept in account.entries.filter(tournament__entrants__player=guest):
        spare = guest.entries.get(tournament=kept.tournament_id)
        if kept.rank is None:
            _combine(spare, kept)
        else:  # Its standings never change.
            Entrant.objects.filter(pk=spare.pk).update(player=None)
    guest.entries.update(player=account)


def _combine(spare: Entrant, kept: Entrant) -> None:
    """Of two games on a deal the first one dealt counts, because it could scout for the other."""
    dealt = set()
    for game in snapshots.records().filter(Q(entrant=spare) | Q(entrant=kept)).order_by("pk"):
        if game.deal_id in dealt:
            move_log.resign(snapshots.load(game), "merge")
            Game.objects.filter(pk=game.pk).update(entrant=None)
        dealt.add(game.deal_id)
    spare.games.update(entrant=kept)
    spare.delete()
