"""All the games that have a socket open on this server."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from weakref import WeakValueDictionary

from games.common.database import in_thread
from games.fair_play import clean
from games.live.live_game import LiveGame
from games.live.writer import Writer
from games.models import Game
from games.records import snapshots
from games.records.snapshots import Snapshot

_CODES_A_QUERY = 900


class _Summary(NamedTuple):
    """Enough of a game's row to tell whether a snapshot is out of date."""

    version: int
    is_clean: bool
    is_watchable: bool
    has_looked: bool


class LiveGames:
    def __init__(self, writer: Writer, announce: Callable[[str, int], None]) -> None:
        self._writer, self._announce = writer, announce
        self._by_code = WeakValueDictionary[str, LiveGame]()  # Each goes with its last socket.

    def get(self, code: str) -> LiveGame | None:
        return self._by_code.get(code)

    def get_or_create(self, record: Game) -> LiveGame:
        """The one object that all of this server's sockets on the game share."""
        live = self._by_code.get(record.code)
        if live is None:
            live = LiveGame(snapshots.opening(record), self._writer, self._announce)
            self._by_code[record.code] = live
        return live

    def behind(self, versions: dict[str, int]) -> Iterator[LiveGame]:
        """The games that have not reached the versions which another server has announced."""
        for code, version in versions.items():
            if (live := self.get(code)) and live.snapshot.version < version:
                yield live

    async def outdated(self) -> dict[LiveGame, bool]:
        """The games that differ from their rows, and whether in more than the version.

        A later version may be a move of this server's own that is about to be answered.
        """
        found = {}
        for code, stored in (await in_thread(_summaries)(list(self._by_code))).items():
            if live := self.get(code):
                own = _summary(live.snapshot)
                if stored.version >= own.version and stored != own:
                    found[live] = stored._replace(version=own.version) != own
        return found


def _summary(snapshot: Snapshot) -> _Summary:
    record, is_clean = snapshot.record, clean.is_clean(snapshot)
    return _Summary(snapshot.version, is_clean, record.is_watchable, record.has_looked)


def _summaries(codes: list[str]) -> dict[str, _Summary]:
    found: dict[str, _Summary] = {}
    for start in range(0, len(codes), _CODES_A_QUERY):
        games = Game.objects.with_looks().filter(code__in=codes[start : start + _CODES_A_QUERY])
        found |= {
            code: _Summary(*row) for code, *row in games.values_list("code", *_Summary._fields)
        }
    return found
