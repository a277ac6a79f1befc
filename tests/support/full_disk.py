"""A server whose disk can fill up, with no need for root.

A limit on the size of its files makes the kernel refuse SQLite's writes, as a full disk does.
"""

import signal

from tests.support.server import Server, patched_solitaire

# Below the end of SQLite's write-ahead log after a few moves, and far above the server's own log.
_FULL_AT_BYTES = 64 * 1024

_PROGRAM = patched_solitaire(f"""
import resource, signal
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
full = ({_FULL_AT_BYTES}, usual[1])
signal.signal(signal.SIGUSR1, lambda *_: resource.setrlimit(resource.RLIMIT_FSIZE, full))
signal.signal(signal.SIGUSR2, lambda *_: resource.setrlimit(resource.RLIMIT_FSIZE, usual))
""")


class CrampedServer(Server):
    def __init__(self) -> None:
        super().__init__(program=_PROGRAM)

    def fill_disk(self) -> None:
        log = self.data_dir / "solitaire.sqlite3-wal"
        assert log.stat().st_size > _FULL_AT_BYTES, "make more moves first"
        self.send_signal(signal.SIGUSR1)

    def free_disk(self) -> None:
        self.send_signal(signal.SIGUSR2)
