"""The solver: a beam search for games with a stock, and `cells` for games with cells.

Importing `solve`, `search`, `cells` or `compiled` loads Numba, so a web process must not.
"""
