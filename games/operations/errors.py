class OperationError(Exception):
    """A command cannot be carried out. The message tells the operator why."""
