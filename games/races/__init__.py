"""Races: the lobby, the start and the end, standings and ratings."""
