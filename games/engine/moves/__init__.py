"""Which moves the rules allow, and what they do."""

from games.engine.moves.checking import check
from games.engine.moves.effects import apply, make, reveals, route, take_back
from games.engine.moves.legal import legal_moves

__all__ = ["apply", "check", "legal_moves", "make", "reveals", "route", "take_back"]
