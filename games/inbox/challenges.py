"""The notices that a game's result brings: a challenge, or the answer to one."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q

from games.inbox import notices
from games.models import DirectChallenge, Game, Notice, Player
from games.records import results


def announce_results(game_ids: Collection[int]) -> None:
    """Call this in the transaction that ends the games, so that no notice can be lost."""
    is_sent = Exists(DirectChallenge.objects.filter(game=OuterRef("pk")))
    games = Game.objects.filter(Q(challenger__isnull=False) | is_sent, pk__in=game_ids)
    for best in filter(None, map(best_result, games.values_list("pk", flat=True))):
        if best.challenger and best.challenge:
            goal = best.challenge
            to_beat = [goal["pace"][-1], goal["moves"], goal.get("milliseconds")]
            _announce(Notice.Kind.ANSWER, best, best.challenger, to_beat=to_beat)
        for challenge in best.sent_to.select_related("receiver"):
            announce_challenge(best, challenge.receiver)


def best_result(game_id: int) -> Game | None:
    """What the game's challenge link shows. It may be a loss that was undone."""
    game = Game.objects.filter(pk=game_id).select_related("player", "deal", "challenger")
    return next(iter(results.of_games(game)), None)


def announce_challenge(result: Game, receiver: Player) -> None:
    _announce(Notice.Kind.CHALLENGE, result, receiver)


def _announce(kind: Notice.Kind, result: Game, reader: Player, **more: object) -> None:
    """One notice for each deal. A game that ends better after an undo only changes its figures."""
    if reader.pk == result.player_id:
        return
    values = {"result": [result.score, result.moves, result.true_milliseconds], **more}
    if not reader.notices.filter(kind=kind, game=result).update(values=values):
        about = {"subject": result.deal.code, "deal": result.deal, "game": result}
        notices.send(Notice(player=reader, sender=result.player, kind=kind, values=values, **about))
