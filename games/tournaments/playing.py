"""Giving an entrant their next game."""

from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.deals import pool
from games.engine.game import Status
from games.models import Deal, Game, Player, Tournament
from games.records import lookups, snapshots
from games.tournaments import hosting


def next_game(tournament: Tournament, player: Player | None) -> Game | None:
    """The game in play, or a new one. None while the pool has no deal to give: ask again."""
    with hosting.locked(tournament) as tournament:
        entrant = tournament.entrants.filter(player=player).first() if player else None
        hosting.require_not_closed(tournament)
        if player is None or entrant is None:
            raise RefusalError("forbidden", _("Join this tournament first"))
        if not tournament.has_opened:
            raise RefusalError("not_open", _("This tournament has not opened yet"))
        hosting.require_member(tournament, player)
        games = snapshots.records().filter(entrant=entrant)
        if playing := games.filter(status=Status.PLAYING).order_by("deal__place").first():
            return playing
        played = set(entrant.games.values_list("deal__place", flat=True))
        place = next((n for n in range(1, tournament.deal_count + 1) if n not in played), None)
        if place is None:
            raise RefusalError("finished", _("You have played every deal of this tournament"))
        if (deal := _get_or_create_deal(tournament, place)) is None:
            return None
        lookups.lock_player(player.pk)
        return Game.objects.create(player=player, deal=deal, entrant=entrant)


def _get_or_create_deal(tournament: Tournament, place: int) -> Deal | None:
    """Made only now, so that nobody sees a card early, and no unplayed deal drains the pool."""
    deal = tournament.deals.filter(place=place).first()
    if deal is None and (deal := pool.take_spare(tournament.rules)):
        deal.tournament, deal.place = tournament, place
        deal.save(update_fields=["tournament", "place"])
    return deal
