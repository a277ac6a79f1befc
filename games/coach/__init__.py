"""The coach plays from a player's view, so it cannot see the order of the stock.

Importing `advice`, `analysis` or `compiled` loads Numba, so a web process must not import them.
"""
