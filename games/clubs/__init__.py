"""Clubs: members, weekly events and a season table."""
