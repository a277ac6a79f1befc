"""Leaderboards, and the tallies that they are read from."""
