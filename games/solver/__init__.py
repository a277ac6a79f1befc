"""One search for every variant. Only solver processes import `solve`, which loads Numba."""
