import asyncio
import secrets
from collections import Counter

import pytest

from tests.support.racing import act, gather, start, until


async def refusal(bot, path, **body):
    response = await bot.post(f"/api/races{path}", body)
    return response.status_code, response.json()["code"]


def host_of(race):
    return next(each["player"] for each in race["players"] if each["host"])


async def name_of(bot):
    return (await bot.get("/api/me")).json()["player"]


async def test_the_lobby_is_live_and_joining_twice_is_one_seat(bots):
    host, guest, _ = bots
    race = await act(host, "", variant=" Penta ")
    assert (race["status"], race["minutes"], race["game"]) == ("waiting", 15, None)
    socket = await host.connect(f"/ws/races/{race['code']}")
    await until(socket, lambda race: len(race["players"]) == 1)
    await act(guest, f"/{race['code']}/join")
    await until(socket, lambda race: len(race["players"]) == 2)
    assert len((await act(guest, f"/{race['code']}/join"))["players"]) == 2


async def test_a_crowd_at_once_fills_exactly_eight_seats(site, new_bot, bots):
    code = await gather(bots[:1])
    crowd = [new_bot(site) for _ in range(10)]
    answers = await asyncio.gather(*(bot.post(f"/api/races/{code}/join", {}) for bot in crowd))
    assert sorted(answer.status_code for answer in answers) == [200] * 7 + [409] * 3
    assert await refusal(bots[1], f"/{code}/join") == (409, "full")
    assert await name_of(bots[1]) is None


async def test_a_started_race_takes_nobody_but_lets_its_own_return(bots):
    code, games = await start(bots[:2])
    assert await refusal(bots[2], f"/{code}/join") == (409, "started")
    assert await refusal(bots[1], f"/{code}/leave") == (409, "started")
    assert (await act(bots[1], f"/{code}/join"))["game"] == games[1]
    assert (await bots[1].get(f"/race/{code}")).headers["location"] == f"/game/{games[1]}"


async def test_only_the_host_starts_and_not_alone(bots):
    code = await gather(bots[:1])
    assert await refusal(bots[0], f"/{code}/start") == (400, "illegal")
    await act(bots[1], f"/{code}/join")
    for other in bots[1:]:
        assert await refusal(other, f"/{code}/start") == (403, "forbidden")
    counting = await act(bots[0], f"/{code}/start")
    assert (counting["status"], counting["game"], counting["deal"]) == ("waiting", None, None)
    assert (await act(bots[0], f"/{code}/start"))["starts_at"] == counting["starts_at"]


async def test_a_host_who_leaves_hands_over(bots):
    code = await gather(bots)
    assert host_of(await act(bots[0], f"/{code}/leave")) == await name_of(bots[1])
    await act(bots[1], f"/{code}/start")


async def test_a_new_name_shows_in_the_lobby(bots):
    code, name = await gather(bots[:2]), secrets.token_hex(6)
    socket = await bots[0].connect(f"/ws/races/{code}")
    await bots[1].post("/api/me", {"name": name})
    await until(socket, lambda race: race["players"][1]["player"] == name)


async def test_a_quick_race_waits_for_someone_who_has_closed_its_page(bots):
    code = (await act(bots[0], "/quick", variant="forty-thieves"))["code"]
    socket = await bots[0].connect(f"/ws/races/{code}")
    await socket.recv()
    watcher = await bots[2].connect(f"/ws/races/{code}")
    await socket.close()
    await until(watcher, lambda race: not race["players"][0]["present"])
    assert (await act(bots[1], f"/{code}/join"))["starts_at"] is None
    await bots[0].connect(f"/ws/races/{code}")
    await until(watcher, lambda race: race["starts_at"])


async def test_quick_race_pairs_strangers_and_starts_by_itself(bots):
    async def listed():
        return [each["code"] for each in (await bots[2].get("/api/races")).json()["races"]]

    private = await gather(bots[2:])
    first = await act(bots[0], "/quick", variant="sixty-thieves")
    assert first["code"] in await listed()
    assert private not in await listed()
    second = await act(bots[1], "/quick", variant="sixty-thieves")
    assert (second["code"], bool(second["starts_at"])) == (first["code"], True)
    assert first["code"] not in await listed()


@pytest.mark.parametrize(
    "body",
    [
        {"variant": "canfield"},
        {"minutes": 0},
        {"minutes": 121},
        {"minutes": True},
        {"public": "yes"},
    ],
)
async def test_a_bad_request_makes_no_race_and_no_guest(bots, body):
    assert await refusal(bots[0], "", **{"variant": "penta"} | body) == (400, "malformed")
    assert await name_of(bots[0]) is None


async def test_quick_races_asked_for_at_once_are_paired(site, new_bot):
    crowd = [new_bot(site) for _ in range(8)]
    for bot in crowd:
        await bot.start("penta")
    for _ in range(3):
        races = await asyncio.gather(*(act(bot, "/quick", variant="penta") for bot in crowd))
        assert sorted(Counter(race["code"] for race in races).values()) == [2] * 4
