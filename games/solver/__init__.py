"""One search serves every variant.

Importing `solve`, `search` or `compiled` loads Numba, so a web process must not import them.
"""
