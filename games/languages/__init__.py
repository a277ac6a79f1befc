"""Which language a reader gets, and the catalogue for their scripts."""
