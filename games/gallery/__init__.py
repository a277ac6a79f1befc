"""The gallery of every game."""
