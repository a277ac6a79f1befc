"""Bad input to every route and socket of a real server gives no 5xx and no traceback."""

import asyncio
import json
import re
from collections import Counter
from random import Random
from urllib.parse import quote, urlencode

import pytest
from django.urls import get_resolver
from websockets import InvalidStatus

from tests.clubs.helpers import CLUB, EVENT
from tests.puzzles.samples import sample
from tests.support.bot import Bot
from tests.support.fuzz import ODD_TEXTS, odd_json, odd_text
from tests.support.racing import race_server, sign_up, start
from tests.tournaments.helpers import PLAN, act

ROUTES = [
    f"/{route.pattern}"
    for urls in ("frontend.urls", "games.urls")
    for route in get_resolver(urls).url_patterns
]
FORM_FIELDS = "name password new_password email next".split()
# More fields than Django will parse, and more text than it will redirect to.
HUGE_QUERIES = ["a=1&" * 1001, "a=" + "!" * 6000]
FORM = "application/x-www-form-urlencoded"


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def site(request, stores):
    with race_server(
        stores(request) | {"SOLITAIRE_RATE_LIMITS": "off", "SOLITAIRE_WORKERS": "1"}
    ) as running:
        yield running


@pytest.fixture(scope="module")
async def world(site):
    """A stranger, a guest and an account, and real codes, so that input gets past the look-ups."""
    async with Bot(site.url) as stranger, Bot(site.url) as guest, Bot(site.url) as member:
        await sign_up(member)
        race, games = await start([guest, member], minutes=120)
        done = await (await member.sit("penta", daily=True)).play("d resign")
        board = (await guest.get(f"/api/deals/{done['deal']}/leaderboard")).json()
        club = await act(member, "clubs", **CLUB | {"private": False})
        await act(guest, f"clubs/join/{club['join_code']}")
        codes = {
            "clubs/join": [club["join_code"]],
            "club": [club["code"]],
            "tournament": [(await act(member, "tournaments", **PLAN))["code"]],
            "puzzle": [sample().code],
            "race": [race],
            "game": [*games, done["game"]],
            "deal": [done["deal"]],
            "player": [board["entries"][0]["profile"]],
        }
        yield [stranger, guest, member], codes


def escaped(text):
    return quote(text, safe="", errors="surrogatepass")


def path_for(route, codes, chance, *, spoil):
    kind = next((kind for kind in codes if kind in route), "player")
    good = {"code": chance.choice(codes[kind]), "variant": "penta", "day": "2026-01-02"}

    def fill(match):
        value = good.get(match[1], "617")
        return escaped(odd_text(chance, value)) if spoil else value

    return re.sub(r"<(?:\w+:)?(\w+)>", fill, route)


def odd_fields(chance, good):
    spoilt = {n: odd_text(chance, v) if chance.random() < 0.5 else v for n, v in good.items()}
    return urlencode(spoilt, errors="surrogatepass")


def requests_for(route, codes, chance):
    def path(spoil=False):
        return path_for(route, codes, chance, spoil=spoil)

    game, deal, profile = codes["game"][-1], codes["deal"][0], codes["player"][0]
    query = {"page": "1", "board": "all", "clean": "1", "beat": game, "next": "/"}
    query |= {"variant": "penta", "number": "617", "name": "Zo", "among": "friends"}
    for _ in range(6 if "<" in route else 0):
        yield chance.choice(["GET", "GET", "POST"]), path(spoil=True), {}
    for _ in range(4):
        yield "GET", f"{path()}?{odd_fields(chance, query)}", {}
    yield "GET", f"{path()}.?{chance.choice(HUGE_QUERIES)}", {}
    yield chance.choice(["HEAD", "PUT", "DELETE", "OPTIONS"]), path(), {}

    bodies = {
        "/api/games": [
            {"variant": "penta", "number": "617"},
            {"variant": "penta", "daily": True, "winnable": False},
            {"deal": deal, "beat": game},
        ],
        "/api/races": [{"variant": "penta", "minutes": 5, "public": False}],
        "/api/races/quick": [{"variant": "penta"}],
        "/api/games/<code>/advice": [{"version": 0, "ask": "verdict", "keep_clean": True}],
        "/api/games/<code>/review": [{"keep_clean": False}],
        "/api/puzzles/<code>/moves": [{"moves": list(sample().solution[:2])}],
        "/api/me": [{"name": "Zoë"}],
        "/api/games/<code>/watchable": [{"watchable": True}],
        "/api/settings": [{"settings": {"sound": True}}],
        "/api/language": [{"language": "en"}],
        "/api/offline/deals": [{"wanted": {"penta": 1}, "held": {"penta": ["617"]}}],
        "/api/offline/games": [{"key": "k" * 16, "variant": "penta", "number": "617", "log": "d"}],
        "/api/tournaments": [PLAN, PLAN | {"opens_at": "2030-01-02T19:00:00Z"}],
        "/api/clubs": [CLUB],
        "/api/clubs/<code>": [CLUB | {"private": False}],
        "/api/clubs/<code>/events": [EVENT],
        "/api/clubs/<code>/events/remove": [{"event": "abcdefghjkmn"}],
        "/api/clubs/<code>/members/remove": [{"profile": profile}],
        "/api/clubs/<code>/organiser": [{"profile": profile}],
        "/api/clubs/<code>/tournaments": [PLAN],
        "/api/players/<code>/follow": [{"follow": True}],
        "/api/players/<code>/block": [{"block": False}],
        "/api/players/<code>/challenge": [{"game": game}],
        "/api/players/<code>/invite": [{k: codes[k][0]} for k in ("race", "tournament", "club")],
        "/api/players/<code>/react": [{"reaction": "well_played", "deal": deal}],
    }
    for good in bodies.get(route, []) * 20 or [{"variant": "penta"}]:
        yield "POST", path(), {"content": odd_json(chance, good)}
    if route.startswith(("/account", "/login", "/signup")):
        for _ in range(10):
            form = odd_fields(chance, dict.fromkeys(FORM_FIELDS, "some@words.test"))
            form += f"&change={chance.choice(['name', 'email', 'password', '%00'])}"
            headers = {"Content-Type": FORM}
            yield "POST", path(), {"content": form, "headers": headers}


async def test_every_route(site, world):
    (bots, codes), chance, statuses, failures = world, Random(1), Counter(), []
    for route in ROUTES:
        for method, path, options in requests_for(route, codes, chance):
            bot = chance.choice(bots[::2] if route == "/account/delete" else bots)
            cookies = dict(bot.cookies)
            response = await bot.request(method, path, **options)
            bot.cookies = cookies  # The stranger stays one.
            if response.status_code >= 500:
                failures.append((method, path[:100], str(options)[:200]))
            statuses[response.status_code] += 1
    assert failures == []
    site.check_log()
    assert all(statuses[status] > 10 for status in (200, 400, 403, 404, 405)), statuses


@pytest.mark.parametrize("kind", ["game", "race", "deal", "tournament"])
async def test_every_frame_gets_one_answer(site, world, new_bot, kind):
    (bots, codes), chance = world, Random(2)
    bot = new_bot(site, bots[2].cookies)
    code = (await bot.start("penta"))["game"] if kind == "game" else codes[kind][0]
    socket = await bot.connect(f"/ws/{kind}s/{code}")
    version, answers = json.loads(await socket.recv()).get("version", 0), Counter()
    for n in range(400):
        do = chance.choice(["sync", "d", "undo", "redo", "w-t1", "t1-f", "hint"])
        good = {"id": f"c{n}", "version": version, "do": do, "auto": False, "after": None}
        frame = odd_json(chance, good) if n % 8 else json.dumps(good).encode()
        await socket.send(frame.decode(errors="replace") if n % 50 else frame)
        async with asyncio.timeout(30):
            while not {"reply_to", "message"} & set(answer := json.loads(await socket.recv())):
                pass  # A push.
        version = answer.get("version", version)
        answers[answer["code"] if answer["type"] == "error" else "accepted"] += 1
    site.check_log()
    assert answers["malformed"] > 100
    assert answers["accepted"] > 5


async def test_an_odd_socket_address_is_refused(site, new_bot):
    bot = new_bot(site)
    for text in ODD_TEXTS:
        for kind in ("games", "races", "deals", "tournaments"):
            with pytest.raises(InvalidStatus) as refused:
                await bot.connect(f"/ws/{kind}/{escaped(text)}")
            assert refused.value.response.status_code < 500, (kind, text)
    site.check_log()
