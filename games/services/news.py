"""Says, from any thread, that something which sockets follow has changed.

News holds no data: whoever follows a topic reads the database again. Losing it costs a delay.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from django.db import transaction

Kind = Literal["game", "race", "deal", "player"]

_outlets: list[Callable[[str], object]] = []  # Empty in a process that serves no sockets.


def topic(kind: Kind, code: str) -> str:
    return f"{kind}:{code}"


def publish(kind: Kind, code: str) -> None:
    """Sent once the current transaction has committed."""
    for outlet in _outlets:
        transaction.on_commit(partial(outlet, topic(kind, code)))


def send_to(outlet: Callable[[str], object]) -> None:
    _outlets.append(outlet)
