"""The coach plays from a player's view, so it cannot see the stock or a face-down card.

Importing `players`, or any module that is compiled, loads Numba, so a web process must not.
"""
