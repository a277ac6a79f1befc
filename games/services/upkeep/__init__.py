"""An operator's jobs on the stored data."""


class UpkeepError(Exception):
    """A job cannot be done. The message tells the operator why."""
