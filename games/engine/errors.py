"""Why the engine refuses something. Every message is written for a player."""


class RuleError(ValueError):
    """Base of the engine's refusals."""


class MalformedInputError(RuleError):
    """The text is not a move, a deal number or a game's name."""


class IllegalMoveError(RuleError):
    """The move is well formed, and the rules forbid it here."""


class GameOverError(RuleError):
    """The game has ended and takes no such action."""
