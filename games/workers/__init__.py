"""What the web process shares with the solver's workers: the job queue and stored lines."""
