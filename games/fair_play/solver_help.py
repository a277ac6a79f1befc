"""Who may have the solver's help. The solver sees the stock, so its help counts as a look."""

from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import access, clean, race_rules
from games.fair_play.access import Access
from games.models import Game, Race


def require(record: Game, player_id: int, *, keep_clean: bool = False) -> Access:
    """For a player who may see the game. Raises if they may not have help on its deal."""
    deal = record.deal
    if Race.objects.filter(deal=deal).exclude(status=Race.Status.FINISHED).exists():
        raise RefusalError("forbidden", race_rules.NO_HELP)
    if access.is_todays_daily(deal) and not clean.has_looked(player_id, deal):
        own = Game.objects.filter(player=player_id, deal=deal)
        if not own.begun().exclude(status=Status.PLAYING).exists():
            raise RefusalError(
                "forbidden", "On today’s daily, the solver helps once your first game has ended"
            )
    if keep_clean and clean.clean_games_in_play(player_id, deal).exists():
        raise RefusalError("clean", "The solver sees the stock, so its help ends a clean run")
    return Access.SOLVER


def record_help(record: Game, player_id: int) -> None:
    """Call this before showing anything that the solver found."""
    deal = record.deal
    # Most hints follow another, and then there is nothing to write.
    if not clean.has_looked(player_id, deal) or clean.clean_games_in_play(player_id, deal).exists():
        clean.give_up(player_id, deal)


def offers_review(record: Game) -> bool:
    """Whether the replay of an ended game has a Review button."""
    is_racing = record.race is not None and record.race.status != Race.Status.FINISHED
    return record.status != Status.WON and not is_racing
