"""A challenge is a result to beat. The friend's table shows its score, and none of its cards."""

from games.common import changes
from games.engine.game import Status
from games.engine.notation import DRAW
from games.fair_play import race_rules
from games.models import Deal, Game
from games.models.codes import read_code
from games.records import snapshots


def find(deal: Deal, game_code: str) -> Game | None:
    """None if the game has been reopened or removed. Its link is then a plain share link."""
    results = Game.objects.results().filter(deal=deal, code=read_code(game_code))
    return results.select_related("player", *snapshots.RELATED).first()


def attach(game: Game, rival: Game) -> None:
    if not race_rules.may_have_challenge(game):
        return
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
    changes.publish("game", game.code)
