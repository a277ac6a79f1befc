"""The solver. Each kind of game has a folder with its own search, and `families` chooses one.

Importing `solve`, or any module that is compiled, loads Numba, so a web process must not.
"""
