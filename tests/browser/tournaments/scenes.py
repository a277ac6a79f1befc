"""The pages of tournaments and clubs, for tests/browser/clipping."""

import time

from tests.clubs.helpers import EVENT
from tests.support.processes.browser import Table
from tests.support.racing import FIRST_POINT
from tests.tournaments.helpers import PLAN, act


async def a_club_and_its_tournaments(tour):
    bots = [await tour.player(name) for name in ("Philomena Cholmondeley", "G" * 30, "Al Bo")]
    name = "The Honourable Society of Wednesday Evening Patience Players"
    club = await act(bots[0], "clubs", name=name, time_zone="America/Argentina/Buenos_Aires")
    path, page, other = f"club/{club['code']}", *[await tour.page_of(bot) for bot in bots[:2]]
    await tour.check_paths(other, f"/clubs/join/{club['join_code']}")
    await act(bots[0], f"clubs/{club['code']}/events", **EVENT)
    later = await act(bots[0], "tournaments", **PLAN, opens_at=time.time() + 86400)
    plan = PLAN | {"name": name, "deals": 20}
    code = (await act(bots[0], f"clubs/{club['code']}/tournaments", **plan))["code"]
    for n, bot in enumerate(bots):
        await act(bot, f"clubs/join/{club['join_code']}")
        await act(bot, f"tournaments/{code}/join")
        game = (await act(bot, f"tournaments/{code}/play"))["game"]
        await bot.play(game, [*FIRST_POINT, *"d" * n])
    await tour.check_paths(page, f"/tournament/{later['code']} /tournament/{code} /game/{game}")
    tour.note_route(f"/tournament/{code}/play")
    await Table(page).open(f"/tournament/{code}/play")
    await tour.check(page)
    await act(bots[0], f"tournaments/{code}/close")
    await tour.check_paths(page, f"/tournament/{code} /tournaments /clubs /{path} /{path}/manage")


SCENES = [a_club_and_its_tournaments]
