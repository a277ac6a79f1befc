"""Watching a game, live or after it has ended."""
