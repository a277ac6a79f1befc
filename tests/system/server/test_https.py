"""SOLITAIRE_HTTPS, the switch for a public site."""

from tests.support.visitors import forwarded


async def test_plain_requests_are_sent_to_https(production, new_bot):
    headers = forwarded() | {"X-Forwarded-Proto": "http"}
    response = await new_bot(production).request("GET", "/daily?a=1", headers=headers)
    assert response.status_code == 301
    assert response.headers["Location"] == "https://cards.example/daily?a=1"


async def test_cookies_are_secure_and_browsers_are_told_to_stay_on_https(production, new_bot):
    bot, headers = new_bot(production), forwarded() | {"Origin": "https://cards.example"}
    home = await bot.request("GET", "/", headers=headers)
    game = await bot.request("POST", "/api/games", json={"variant": "penta"}, headers=headers)
    cookies = [each for r in (home, game) for each in r.headers.get_list("Set-Cookie")]
    names = sorted(each.partition("=")[0].partition("-")[0] for each in cookies)
    assert names == ["csrftoken", "hall", "sessionid"]
    assert all("; Secure" in each for each in cookies)
    assert home.headers["Strict-Transport-Security"] == "max-age=31536000"


async def test_a_health_check_needs_neither_https_nor_the_sites_name(production, new_bot):
    assert (await new_bot(production).get("/healthz")).json()["database"] == "ok"
    assert (await new_bot(production).get("/")).status_code == 400


def test_djangos_deployment_check_is_clean(production):
    assert "no issues" in production.manage("check", "--deploy", "--fail-level", "WARNING")


async def test_it_is_off_by_default(server, new_bot):
    home = await new_bot(server).request("GET", "/", headers={"X-Forwarded-Proto": "https"})
    assert "Strict-Transport-Security" not in home.headers
    assert "Secure" not in home.headers["Set-Cookie"]
