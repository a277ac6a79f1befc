"""The coach's analysis of a game that has ended, and trying again from one of its moves."""
