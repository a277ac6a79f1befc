"""Finding, following, blocking and challenging other players."""
