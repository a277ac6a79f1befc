"""How challenges on a deal came out: those that a player took, and those that they sent."""

from typing import Literal, NamedTuple

from games.models import Deal, Game
from games.records import results

ANSWERS_SHOWN = 20


class Side(NamedTuple):
    score: int
    moves: int
    milliseconds: int | None  # An offline game has none. An old challenge holds neither of these.
    is_clean: bool | None

    @property
    def seconds(self) -> float | None:
        return None if self.milliseconds is None else self.milliseconds / 1000


class Outcome(NamedTuple):
    """As one of the two players sees it."""

    rival: str
    mine: Side
    theirs: Side

    @property
    def verdict(self) -> Literal["won", "lost", "tied"]:
        """In the order of a leaderboard."""
        is_timed = None not in (self.mine.milliseconds, self.theirs.milliseconds)
        mine, theirs = (
            (-side.score, side.moves, is_timed and side.milliseconds)
            for side in (self.mine, self.theirs)
        )
        return "tied" if mine == theirs else "won" if mine < theirs else "lost"


def taken(deal: Deal, player_id: int, game_code: str | None = None) -> Outcome | None:
    """The player's best answer to a challenge, or else the answer that is one given game."""
    games = Game.objects.filter(deal=deal, player=player_id, challenge__isnull=False)
    games = games.select_related("challenger")
    if game_code is None:
        answer = next(iter(results.of_games(games)), None)
    else:
        answer = games.results().filter(code=game_code).first()
    return Outcome(answer.challenger_name, _side(answer), _goal(answer)) if answer else None


def answers(deal: Deal, player_id: int) -> list[Outcome]:
    """Each friend's best answer to the player's challenge, best first, from the latest games."""
    games = Game.objects.filter(deal=deal, challenger=player_id).begun().select_related("player")
    best: dict[int, Game] = {}
    for answer in results.of_games(games.order_by("-pk")[: 10 * ANSWERS_SHOWN]):
        best.setdefault(answer.player_id, answer)
    shown = list(best.values())[:ANSWERS_SHOWN]
    return [Outcome(each.player.shown_name, _goal(each), _side(each)) for each in shown]


def _side(game: Game) -> Side:
    return Side(game.score, game.moves, game.true_milliseconds, game.is_clean)


def _goal(answer: Game) -> Side:
    goal = answer.challenge
    assert goal is not None
    return Side(goal["pace"][-1], goal["moves"], goal.get("milliseconds"), goal.get("clean"))
