"""Races: the lobby, the start and the end, what players are told, and ratings."""
