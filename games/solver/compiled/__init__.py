"""The Numba side of the solver: the hot loop, and the records that it works on."""
