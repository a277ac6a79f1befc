"""The deal numbers that browsers hold for offline play. Nobody's game on one is clean."""

OFFLINE_NUMBERS = range(8_100_000_000, 8_200_000_000)
