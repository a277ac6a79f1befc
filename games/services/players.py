from games.players.identity import player_id

__all__ = ["player_id"]
