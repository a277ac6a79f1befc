"""Trains the coach for Klondike."""
