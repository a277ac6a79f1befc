"""Reads and writes a running site's database directly, to set a test up or to check on it."""

import sqlite3
from contextlib import closing
from functools import cache, reduce
from pathlib import Path
from typing import Any

import psycopg

from games.engine import moves
from games.engine.game import Game
from games.engine.variants import VARIANTS
from tests.support.lines import winning_line
from tests.support.tables import dealt


class SiteData:
    def __init__(self, database: Path | str) -> None:
        """Takes an SQLite file or a PostgreSQL URL."""
        self._database = database

    def query(self, statement: str, *values: object) -> list[Any]:
        """`?` marks a value."""
        if isinstance(self._database, Path):
            with closing(sqlite3.connect(self._database, timeout=20)) as sqlite, sqlite:
                return sqlite.execute(statement, values).fetchall()
        with psycopg.connect(self._database) as postgres:
            cursor = postgres.execute(statement.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []

    def insert(self, table: str, copies: int = 1, **fields: object) -> None:
        rows = ", ".join([f"({', '.join('?' * len(fields))})"] * copies)
        columns = ", ".join(f'"{name}"' for name in fields)
        self.query(f"INSERT INTO {table} ({columns}) VALUES {rows}", *[*fields.values()] * copies)

    def fill_pool(self, variant: str, copies: int, grade: str = "") -> None:
        self.insert("games_pooleddeal", copies, grade=grade, **known_deal(variant))


@cache
def known_deal(variant_id: str) -> dict[str, Any]:
    """The fields of a `PooledDeal` whose win is `winning_line`, so that no search is needed."""
    from games.workers import lines  # It needs Django, which the benchmarks do not set up.

    variant, (number, win) = VARIANTS[variant_id], winning_line(variant_id)
    start = dealt(variant, int(number))
    cards = " ".join(variant.shuffled(int(number)))
    line = lines.stored(start.position, reduce(_checked, win, start).line)
    return {"variant": variant_id, "seed": str(2**160), "cards": cards, "effort": 1, **line}


def _checked(game: Game, move: str) -> Game:
    """It skips the search for a dead end, which would take seconds over all the games."""
    return game.replay(moves.check(game.position, move))
