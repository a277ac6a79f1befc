"""On the real server, because Daphne reads a body before Django sees it."""

import re
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.processes.server import ControlledServer

LIMIT = 64 * 1024


@pytest.mark.parametrize("is_chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(LIMIT, 200), (LIMIT + 1, 413), (50 * LIMIT, 413)])
async def test_a_body_has_at_most_64_kib(server, new_bot, size, status, is_chunked):
    body = b'{"variant": "penta"}'.ljust(size)

    async def chunks():
        yield body

    content = chunks() if is_chunked else body
    response = await new_bot(server).request("POST", "/api/games", content=content)
    assert response.status_code == status, response.text


@pytest.mark.skipif(sys.platform != "linux", reason="reads the server's memory from /proc")
async def test_a_huge_body_is_not_held_in_memory(server, new_bot):
    def peak_megabytes():
        status = Path(f"/proc/{server.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024

    before = peak_megabytes()
    response = await new_bot(server).request("POST", "/api/games", content=b" " * 100 * 2**20)
    assert response.status_code == 413
    assert peak_megabytes() - before < 30


def test_a_streamed_response_goes_no_faster_than_its_reader():
    with ControlledServer() as server, httpx.Client(trust_env=False, timeout=30) as client:
        with client.stream("GET", f"{server.url}/stream") as response:
            assert client.get(f"{server.url}/healthz").status_code == 200
            assert not server.is_holding("stream")
            assert sum(map(len, response.iter_bytes())) == 100_000_000
        assert server.is_holding("stream")
