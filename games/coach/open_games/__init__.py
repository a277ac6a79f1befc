"""The coach for games in which every card is face up. With nothing to guess, it searches."""
