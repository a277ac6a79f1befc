"""The Compose set-up, plain and with TLS."""

import re
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.processes.server import ROOT
from tests.system.packaging.compose import (
    DOCKERFILE,
    WITH_HTTPS,
    configure,
    is_healthy,
    read_services,
    up,
)
from tests.system.packaging.proxy import DOMAIN, is_listening


@pytest.fixture(scope="module")
def services():
    return read_services()


def test_the_image_copies_what_exists_and_does_not_run_as_root():
    copied = [
        name for line in re.findall(r"(?m)^COPY (.+) \S+$", DOCKERFILE) for name in line.split()
    ]
    let_in = re.findall(r"(?m)^!(.+)$", (ROOT / ".dockerignore").read_text())
    assert sorted(copied) == sorted(let_in)
    assert all((ROOT / name).exists() for name in copied)
    assert re.findall(r"(?m)^USER (.+)$", DOCKERFILE) == ["hall"]


def test_only_the_proxy_is_published_and_each_service_waits_for_what_it_needs(services):
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    waits = {
        (name, other): each["condition"]
        for name, service in services.items()
        for other, each in service.get("depends_on", {}).items()
    }
    assert waits == {
        ("migrate", "postgres"): "service_healthy",
        ("web", "migrate"): "service_completed_successfully",
        ("web", "redis"): "service_healthy",
        ("worker", "migrate"): "service_completed_successfully",
        ("proxy", "web"): "service_healthy",
    }
    assert services["web"]["volumes"] == services["migrate"]["volumes"]


def test_https_needs_a_domain():
    assert "Set SOLITAIRE_DOMAIN" in configure(COMPOSE_FILE=WITH_HTTPS).stderr


async def test_with_no_settings_the_site_is_served_and_the_health_checks_work(
    services, tmp_path, new_bot
):
    def health():
        pg_isready, web = site.postgres.programs / "pg_isready", site.replicas[0]
        return (
            is_healthy(services["redis"], site.redis.port),
            is_healthy(services["postgres"], site.postgres.port, pg_isready),
            is_healthy(services["web"], web.port, sys.executable, web.address),
        )

    with up(services, tmp_path, tls=False) as site:
        assert health() == (True, True, True)
        async with new_bot(site.proxy) as bot:
            assert (await bot.get("/healthz")).json() == {
                "database": "ok",
                "redis": "ok",
                "solver": "ok",
            }
            tab = await bot.sit("penta", winnable=True)
            assert (await tab.ask("hint"))["hint"]["verdict"] == "winnable"
            assert (await bot.post("/api/games", "x" * 100_000)).json()["code"] == "too_large"
    assert health() == (False, False, False)


async def test_play_over_tls_outlives_a_replica(tmp_path, new_bot):
    services = read_services(
        COMPOSE_FILE=WITH_HTTPS,
        SOLITAIRE_DOMAIN=DOMAIN,
        SOLITAIRE_ACCESS_LOG="on",
        SOLITAIRE_METRICS_TOKEN="a-token-for-the-metrics",
    )
    with up(services, tmp_path, tls=True) as site:
        proxy, bot = site.proxy, new_bot(site.proxy)
        secure = {"ssl": proxy.trust, "origin": proxy.url}
        headers = {"Origin": proxy.url, "X-Forwarded-For": "192.0.2.9"}

        async def start():
            body = {"variant": "penta", "number": "1"}
            return await bot.request("POST", "/api/games", json=body, headers=headers)

        async def tab_on(replica):
            """The proxy picks at random, so ask until it picks this one."""
            for _ in range(40):
                before = replica.log.count(" websocket")
                tab = await bot.open(game, **secure)
                if replica.log.count(" websocket") > before:
                    return tab
                await tab.socket.close()
            pytest.fail("The proxy never chose this replica")

        started = await start()
        game = started.json()["game"]
        assert "; Secure" in started.headers["Set-Cookie"]
        assert f"wss://{DOMAIN}:{proxy.port}" in started.headers["Content-Security-Policy"]
        async with httpx.AsyncClient(trust_env=False) as plain:
            moved = await plain.get(f"http://{DOMAIN}:{proxy.http_port}/daily")
        assert moved.headers["Location"].startswith(f"https://{DOMAIN}")
        assert not is_listening("127.0.0.2", proxy.http_port)
        assert (await bot.get("/metrics")).status_code == 404

        doomed, survivor = site.replicas
        first, second = await tab_on(doomed), await tab_on(survivor)
        await first.play("d d d")
        await second.reach(3)
        doomed.kill()  # Its address stays in the DNS, as it does for a moment in Docker.
        with pytest.raises(ConnectionClosed):
            await first.ask("d")
        assert [(await start()).json()["version"] for _ in range(10)] == [3] * 10
        assert (await (await bot.open(game, **secure)).ask("d"))["version"] == 4
        await second.reach(4)

        doomed.start()
        assert (await (await tab_on(doomed)).ask("d"))["version"] == 5
        await bot.close()
        assert "Mismatches: 0" in survivor.manage("verify_games")
        assert "192.0.2.9" not in survivor.log
        assert "acme" not in proxy.log.lower()
