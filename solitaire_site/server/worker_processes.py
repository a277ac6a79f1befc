"""Keeps solver workers running beside a server."""

import logging
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

_WORKER = (sys.executable, "-m", "solitaire_site.cli", "worker", "--follow-parent")
_CHECK_SECONDS = 1


@contextmanager
def running(count: int) -> Iterator[None]:
    workers, done = [_start() for _ in range(count)], threading.Event()

    def restart_dead_workers() -> None:
        while not done.wait(_CHECK_SECONDS):
            for place, worker in enumerate(workers):
                if worker.poll() is not None:
                    logger.warning("A solver worker ended with status %d", worker.returncode)
                    _stop(worker)
                    workers[place] = _start()

    watcher = threading.Thread(target=restart_dead_workers, name="worker-processes", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
        for worker in workers:
            _stop(worker)


def _start() -> "subprocess.Popen[bytes]":
    # Its own process group, so that Ctrl+C reaches only the server, which then stops in order.
    return subprocess.Popen(_WORKER, stdin=subprocess.PIPE, process_group=0)


def _stop(worker: "subprocess.Popen[bytes]") -> None:
    worker.kill()
    worker.communicate()
