"""Trains and measures the coach."""
