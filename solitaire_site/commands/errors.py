class StartupError(Exception):
    """The server cannot start. The message tells the operator why."""
