"""The coach for Klondike. Importing any module here loads Numba."""
