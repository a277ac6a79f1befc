"""The daily deal, its archive and streaks."""
