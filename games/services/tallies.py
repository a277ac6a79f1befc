from games.rankings.tallies import refresh_player

__all__ = ["refresh_player"]
