import asyncio
import secrets
import shutil
from contextlib import contextmanager

from tests.support.server import Server, patched_solitaire

PASSWORD = "twelve tidy columns"
METRICS_TOKEN = secrets.token_urlsafe(15)
BEHIND_A_PROXY = {
    "ALLOWED_HOSTS": "cards.example",
    "SOLITAIRE_ACCESS_LOG": "on",
    "SOLITAIRE_HTTPS": "on",
    "SOLITAIRE_METRICS_TOKEN": METRICS_TOKEN,
    "SOLITAIRE_PROXIES": "1",
}
FEW_GUESTS = patched_solitaire("""
from games.services import limits
limits.NEW_GUESTS = limits.HourlyLimit("new players", 2)
limits._HOUR = 10**9  # No count starts again during a test.
""")


def forwarded(address="192.0.2.1"):
    return {"Host": "cards.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": address}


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


async def until(is_so):
    async with asyncio.timeout(60):
        while not is_so():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def assert_refused(done, words):
    assert done.returncode == 1
    assert words in done.stderr
    assert "Traceback" not in done.stderr
