import re

import pytest

from solitaire_site.middleware.content_policy import policy_for


async def test_every_kind_of_answer_has_the_policy(local_site, new_bot):
    bot = new_bot(local_site)
    icon = re.search(r'/static/[^"]+\.svg', (await bot.get("/")).text)[0]
    answers = [await bot.get(path) for path in ("/", "/nowhere", "/admin/login/", "/api/me", icon)]
    answers.append(await bot.request("POST", "/login", headers={"X-CSRFToken": ""}))
    answers.append(await bot.request("GET", "/", headers={"Host": "stranger.example"}))
    assert [each.status_code for each in answers] == [200, 404, 200, 200, 200, 403, 400]
    for answer in answers:
        policy = answer.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
        assert "unsafe" not in policy


async def test_scripts_and_styles_are_sent_without_it(local_site, new_bot):
    bot = new_bot(local_site)
    page = (await bot.get("/")).text
    for ending in ("js", "css"):
        answer = await bot.get(re.search(rf'/static/[^"]+\.{ending}', page)[0])
        assert (answer.status_code, answer.headers.get("Content-Security-Policy")) == (200, None)


@pytest.mark.parametrize(
    ("scheme", "host", "sources"),
    [
        ("http", "localhost:8000", "'self' ws://localhost:8000 wss://localhost:8000"),
        ("https", "Cards.example", "'self' wss://cards.example"),
        ("http", "stranger.example", "'self'"),
        ("http", "localhost; script-src *", "'self'"),
        ("http", "[::1]:8000", "'self'"),
    ],
)
def test_only_the_sites_own_sockets_are_spelled_out(settings, scheme, host, sources):
    settings.ALLOWED_HOSTS = ["localhost", "cards.example", "[::1]"]
    policy = policy_for({"scheme": scheme, "headers": [(b"host", host.encode())]})
    assert policy.endswith(f"; connect-src {sources}")
