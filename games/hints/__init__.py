"""The solver's help to a player: hints, verdicts and reviews."""
