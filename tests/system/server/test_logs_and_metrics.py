import re
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes.server import Server
from tests.support.visitors import PASSWORD, forwarded
from tests.support.waiting import until
from tests.system.tools import METRICS_TOKEN

TOKEN = "d1a2b3-" + "0f" * 16
WITH_TOKEN = {"Authorization": f"Bearer {METRICS_TOKEN}"}


async def test_the_access_log_has_a_line_a_request_and_no_secret(production, new_bot):
    bot, headers = (
        new_bot(production),
        forwarded("192.0.2.77") | {"Origin": "https://cards.example"},
    )
    await bot.request(
        "POST", "/signup", data={"name": "Ada", "password": PASSWORD}, headers=headers
    )
    await bot.request("GET", f"/account/reset/abc/{TOKEN}?note=private", headers=headers)
    await bot.request("POST", f"/account/reset/abc/{TOKEN}", headers=headers | {"X-CSRFToken": ""})
    await bot.request("GET", "/a%0Aforged", headers=headers)
    await until(lambda: "forged" in production.log)

    lines = re.findall(r"(?m)access: 192\.0\.2\.77 (\w+ \S+) \d{3} \d+ms$", production.log)
    reset = "/account/reset/[hidden]"
    assert lines == ["POST /signup", f"GET {reset}", f"POST {reset}", "GET /a%0Aforged"]
    for secret in (TOKEN, PASSWORD, "private", bot.cookies["sessionid"]):
        assert secret not in production.log


async def test_by_default_there_is_no_access_log_and_no_metrics_page(server, new_bot):
    response = await new_bot(server).request("GET", "/metrics", headers={"Authorization": "Bearer"})
    assert response.status_code == 404
    assert "/metrics" not in server.log
    assert "Started version" in server.log


@pytest.mark.parametrize(
    "sent", [b"", b"Bearer wrong", b"Bearer \xe9", METRICS_TOKEN.encode()], ids=range(4)
)
async def test_the_metrics_need_the_token(production, new_bot, sent):
    response = await new_bot(production).request("GET", "/metrics", headers={"Authorization": sent})
    assert response.status_code == 401
    assert "solitaire_" not in response.text


async def test_the_metrics_count_what_happened(new_bot):
    with Server({"SOLITAIRE_METRICS_TOKEN": METRICS_TOKEN}) as server:
        bot = new_bot(server)
        tab = await bot.sit("penta")
        await tab.play("d d")
        await tab.ask("d", version=0)
        await bot.get("/nowhere")
        text = (await bot.request("GET", "/metrics", headers=WITH_TOKEN)).text
        await bot.close()
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert figures["solitaire_open_sockets", "game"] == 1
    assert figures["solitaire_commands_total", "ok"] == 2
    assert figures["solitaire_commands_total", "stale"] == 1
    assert figures["solitaire_http_requests_total", "200"] == 1
    assert figures["solitaire_http_request_seconds_count",] >= 1
    assert ("process_resident_memory_bytes",) in figures or sys.platform != "linux"
