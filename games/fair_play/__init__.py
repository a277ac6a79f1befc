"""Decides whether a game is clean, who may see which card, and who may have help."""
