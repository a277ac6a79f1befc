"""Who may have the solver's help, and what it costs them. The solver sees the stock."""

from games.engine.game import Status
from games.models import Game, Look, Player, Race
from games.services import dailies, viewing
from games.services.refusal import RefusalError


def require(record: Game, player_id: int, *, keep_clean: bool = False) -> None:
    """For a player who may see the game."""
    deal = record.deal
    if Race.objects.filter(deal=deal).exclude(status=Race.Status.FINISHED).exists():
        raise RefusalError("forbidden", "The solver gives no help in a race")
    own = Game.objects.filter(player=player_id, deal=deal)
    if deal.day and deal.day >= dailies.today():
        has_ended = own.begun().exclude(status=Status.PLAYING).exists()
        if not has_ended and not _has_paid(record, player_id):
            raise RefusalError(
                "forbidden", "On today’s daily, the solver helps once your first game has ended"
            )
    if keep_clean and _is_on_a_clean_run(record, player_id):
        raise RefusalError("clean", "The solver sees the stock, so its help ends a clean run")


def charge(record: Game, player_id: int) -> None:
    """Call before showing an answer. It counts as a look: nothing on the deal is clean after it."""
    if not _has_paid(record, player_id) or _is_on_a_clean_run(record, player_id):
        viewing.agree_to_look(record, Player(pk=player_id))


def _is_on_a_clean_run(record: Game, player_id: int) -> bool:
    playing = Game.objects.filter(player=player_id, deal=record.deal, status=Status.PLAYING)
    return playing.filter(is_clean=True).exists()


def _has_paid(record: Game, player_id: int) -> bool:
    return Look.objects.filter(player=player_id, deal=record.deal).exists()
