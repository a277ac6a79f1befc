import secrets
import shutil
from contextlib import contextmanager

from tests.support.processes.server import Server

METRICS_TOKEN = secrets.token_urlsafe(15)
BEHIND_A_PROXY = {
    "ALLOWED_HOSTS": "cards.example",
    "SOLITAIRE_ACCESS_LOG": "on",
    "SOLITAIRE_HTTPS": "on",
    "SOLITAIRE_METRICS_TOKEN": METRICS_TOKEN,
    "SOLITAIRE_PROXIES": "1",
}


@contextmanager
def not_started(*arguments):
    server = Server(*arguments)
    try:
        yield server
    finally:
        server.stop()
        log = server.log if server.log_path.exists() else ""
        shutil.rmtree(server.folder)
    assert "Traceback" not in log


def assert_refused(done, words):
    assert done.returncode == 1
    assert words in done.stderr
    assert "Traceback" not in done.stderr
