"""The coach's inner loops, which Numba compiles."""
