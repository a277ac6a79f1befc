"""Puzzles: short endgames with no hidden card, and their ratings."""
