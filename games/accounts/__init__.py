"""Signing up and logging in, merging a guest, and exporting or deleting a player's data."""
