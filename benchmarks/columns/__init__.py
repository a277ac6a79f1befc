"""Tuning for Spider, Scorpion and the Yukons."""
