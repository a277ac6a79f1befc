"""A result to beat, which runs beside a friend's game as a score and shows no card."""

from games.engine.game import Status
from games.engine.notation import DRAW
from games.models import Deal, Game
from games.models.codes import read_code
from games.services import news, snapshots


def find(deal: Deal, game_code: str) -> Game | None:
    """A link outlives its game, which may be reopened or removed: it is then a plain share link."""
    results = Game.objects.results().filter(deal=deal, code=read_code(game_code))
    return results.select_related("player", *snapshots.RELATED).first()


def attach(game: Game, rival: Game) -> None:
    if game.race_id:
        return  # A rival's pace through the same stock would be a hint.
    snapshot = snapshots.load(rival)
    if snapshot.game.status is Status.PLAYING:
        return
    pace = [0]  # The score at the last moment with 0, 1, 2… cards drawn.
    for move in snapshot.game.line:
        if move == DRAW:
            pace.append(pace[-1])
        elif "-f" in move:
            pace[-1] += 1
    game.challenger = rival.player
    game.challenge = {"moves": snapshot.game.move_count, "pace": pace}
    Game.objects.filter(pk=game.pk).update(challenger=game.challenger, challenge=game.challenge)
    news.publish("game", game.code)
