"""The search for games with cells. Importing any module here loads Numba."""
