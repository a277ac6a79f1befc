"""Holds back results that follow the solver, or that are faster than hands allow."""
