"""A child process that listens on a free loopback port and keeps its files in a temp folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Self

_TIMEOUT_SECONDS = 60


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
        return port


class Process(ABC):
    """May be stopped and started again, on the same port and data. `with` cleans up after it."""

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"solitaire-{type(self).__name__.lower()}-"))
        self.log_path = self.folder / "log"
        self._child: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def command(self) -> list[str]: ...

    def options(self) -> dict[str, Any]:
        """For `subprocess.Popen`."""
        return {"cwd": self.folder}

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    @property
    def log(self) -> str:
        return self.log_path.read_text(errors="replace")

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def start(self) -> Self:
        with self.log_path.open("ab") as log:
            self._child = subprocess.Popen(
                self.command(), stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self.options()
            )
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not self.is_ready():
            if self._child.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")
            time.sleep(0.05)
        return self

    def send_signal(self, number: int) -> None:
        assert self._child is not None
        self._child.send_signal(number)
        if number == signal.SIGSTOP:  # On a busy machine, its threads may run on for a while.
            os.waitid(os.P_PID, self._child.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)

    def stop(self, stop_signal: int | None = None) -> None:
        if self._child:
            self._child.send_signal(stop_signal or self.stop_signal)
            try:
                self._child.wait(_TIMEOUT_SECONDS)
            finally:
                self.kill()

    def kill(self) -> None:
        """As `kill -9` does: with no chance to tidy up."""
        if self._child:
            self._child.kill()
            self._child.wait()
            self._child = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.stop()
        try:
            self.check_log()
        finally:
            shutil.rmtree(self.folder, ignore_errors=True)

    def check_log(self) -> None:
        assert "Traceback" not in self.log, f"{type(self).__name__} logged:\n{self.log}"
