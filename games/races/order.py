"""The order of a race: higher score, then who reached it first."""

from collections.abc import Collection

from games.models import Game


def ranks(games: Collection[Game]) -> dict[int, int]:
    """Each player's place, by id. Ties share one."""
    keys = {game.player_id: (-game.score, game.scored_after) for game in games}
    return {player: 1 + sum(other < key for other in keys.values()) for player, key in keys.items()}
