"""A challenge is a result to beat. The friend's table shows its score, and none of its cards."""

import re
from itertools import accumulate

from games.common import changes
from games.engine import moves
from games.fair_play import access, contest_rules
from games.models import Deal, Game, Player
from games.models.codes import read_code
from games.records import results, snapshots


def find(deal: Deal, text: str) -> Game | None:
    """The best result of the game that a link names. Without one, it is a plain share link."""
    if not text or access.to_deal(deal).is_denied:
        return None
    # A link in a sentence may end in any punctuation.
    word = re.search(r"[A-Za-z0-9]+", text)
    games = Game.objects.filter(deal=deal, code=read_code(word[0] if word else ""))
    return next(iter(results.of_games(games.select_related("player", *snapshots.RELATED))), None)


def attach(game: Game, rival: Game) -> None:
    if not contest_rules.may_have_challenge(game) or rival.player_id == game.player_id:
        return
    # The rival's game may have gone on since, after an undo.
    log = snapshots.history(snapshots.opening(rival))
    end = next((each for each in log if each.version == rival.version), None)
    if end is None:
        return
    pace = [0]  # The score at the last moment with 0, 1, 2… cards revealed.
    for position in accumulate(end.game.line, moves.make, initial=game.deal.opening()):
        pace += pace[-1:] * (position.revealed + 1 - len(pace))
        pace[-1] = position.score
    game.challenger = rival.player
    game.challenge = {
        "moves": rival.moves,
        "milliseconds": rival.true_milliseconds,
        "clean": rival.is_clean,
        "pace": pace,
    }
    Game.objects.filter(pk=game.pk).update(challenger=game.challenger, challenge=game.challenge)
    changes.publish("game", game.code)


def carried_over(player: Player, deal: Deal) -> dict[str, object]:
    """The fields that give the player's next try at a deal the challenge of their last."""
    games = Game.objects.filter(player=player, deal=deal, challenge__isnull=False)
    return dict(games.order_by("pk").values("challenger_id", "challenge").last() or {})
