"""Tournaments: the same deals for everyone, played once each before a closing time."""
