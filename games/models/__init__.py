"""What is stored. Only `games.services` writes to these."""

from games.models.deal import Deal
from games.models.event import Event
from games.models.game import Game
from games.models.player import Player

__all__ = ["Deal", "Event", "Game", "Player"]
