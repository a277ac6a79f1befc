"""Tells the sockets of every server that something which they follow has changed.

A notice names a topic and holds no data, so its followers read the database again. Servers also
check for changes every few seconds, so a lost notice only causes a delay.
"""

from functools import partial
from typing import Literal

from django.db import transaction

from games.common import context

Kind = Literal["game", "race", "deal", "player", "tournament", "inbox"]


def topic(kind: Kind, code: str) -> str:
    return f"{kind}:{code}"


def publish(kind: Kind, code: str) -> None:
    """The notice is sent once the current transaction has committed."""
    transaction.on_commit(partial(context.current().publish, topic(kind, code)))


def publish_committed(kind: Kind, code: str) -> None:
    """For the event loop, which has no transaction and may not use the database."""
    context.current().publish(topic(kind, code))
