"""The client's address and scheme, with and without proxies."""

import pytest

from games.common.rate_limits import HourlyLimit
from games.players import identity
from solitaire_site.middleware.proxies import as_sent_by_client
from tests.support.visitors import forwarded

PEER = "127.0.0.1"


def seen(proxies, name, *lines, kind="http"):
    headers = [(name, line.encode("latin-1")) for line in lines]
    scope = {"type": kind, "scheme": "http", "client": [PEER, 1], "headers": headers}
    return as_sent_by_client(scope, proxies)


@pytest.mark.parametrize(
    ("proxies", "lines", "address"),
    [
        (0, ["192.0.2.1"], PEER),
        (1, [], PEER),
        (1, ["192.0.2.9, 192.0.2.1"], "192.0.2.1"),
        (1, ["192.0.2.9", "192.0.2.1"], "192.0.2.1"),
        (2, ["192.0.2.9,192.0.2.1, 192.0.2.200"], "192.0.2.1"),
        (2, ["192.0.2.1"], PEER),
        (1, ["192.0.2.1:5000"], "192.0.2.1"),
        (1, ["[2001:DB8:0::1]:5000"], "2001:db8::1"),
        (1, ["::ffff:192.0.2.1"], "192.0.2.1"),
        (1, ["192.0.2.9, unknown"], PEER),
        (1, ["\xff[:,"], PEER),
    ],
)
def test_the_address(proxies, lines, address):
    assert seen(proxies, b"x-forwarded-for", *lines)["client"][0] == address


@pytest.mark.parametrize(
    ("proxies", "line", "kind", "scheme"),
    [
        (0, "https", "http", "http"),
        (1, "HTTPS", "http", "https"),
        (1, "https", "websocket", "wss"),
        (1, "https, http", "http", "http"),
        (2, "https, http", "http", "https"),
        (2, "https", "http", "https"),
    ],
)
def test_the_scheme(proxies, line, kind, scheme):
    assert seen(proxies, b"x-forwarded-proto", line, kind=kind)["scheme"] == scheme


async def new_guest(bot, headers):
    response = await bot.request("POST", "/api/games", json={"variant": "penta"}, headers=headers)
    return response.status_code


@pytest.fixture
def two_guests_an_hour(monkeypatch, clock):
    clock.set("2026-12-25T12:00")
    monkeypatch.setattr(identity, "NEW_GUESTS", HourlyLimit("new players", 2))


async def test_with_no_proxy_a_header_does_not_dodge_a_limit(
    local_site, new_bot, two_guests_an_hour
):
    claims = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(3)]
    assert [await new_guest(new_bot(local_site), each) for each in claims] == [200, 200, 429]


async def test_behind_a_proxy_each_client_has_its_own_limit(
    local_site, new_bot, two_guests_an_hour, settings
):
    settings.TRUSTED_PROXIES, settings.ALLOWED_HOSTS = 1, ["cards.example"]

    async def from_address(chain):
        headers = forwarded(chain) | {"Origin": "https://cards.example"}
        return await new_guest(new_bot(local_site), headers)

    assert [await from_address(f"192.0.2.{n}, 198.51.100.7") for n in range(3)] == [200, 200, 429]
    assert await from_address("198.51.100.8") == 200
