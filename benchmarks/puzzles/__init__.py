"""Finds and proves the puzzles that the site ships."""
