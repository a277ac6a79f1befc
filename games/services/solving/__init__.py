"""See `games.services`."""
