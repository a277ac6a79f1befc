from tests.clubs.helpers import CLUB
from tests.support.racing import until
from tests.tournaments.helpers import PLAN, act


async def test_the_standings_follow_a_game_and_the_close_ends_it_at_its_table(site, new_bot):
    host, rival, watcher = (new_bot(site) for _ in range(3))
    path = f"tournaments/{(await act(host, 'tournaments', **PLAN))['code']}"
    standings = await watcher.connect(f"/ws/{path}")
    await act(rival, f"{path}/join")
    await until(standings, lambda shown: shown["players"] == 2)
    tab = await rival.open((await act(rival, f"{path}/play"))["game"])
    await tab.play("d")
    await until(standings, lambda shown: shown["standings"][0]["moves"] == 1)
    assert (await watcher.open(tab.state["game"])).received[0]["code"] == "forbidden"
    assert (await tab.ask("hint"))["code"] == "forbidden"
    await act(host, f"{path}/close")
    assert (await tab.reach(2))["status"] == "resigned"
    await until(standings, lambda shown: shown["status"] == "finished")


async def test_a_removed_member_hears_no_more_of_a_private_clubs_tournament(local_site, new_bot):
    organiser, member = new_bot(local_site), new_bot(local_site)
    club = await act(organiser, "clubs", **CLUB)
    profile = (await act(member, f"clubs/join/{club['join_code']}"))["members"][1]["profile"]
    code = (await act(organiser, f"clubs/{club['code']}/tournaments", **PLAN))["code"]
    standings = await member.connect(f"/ws/tournaments/{code}")
    await until(standings, lambda shown: shown["type"] == "tournament")
    await act(organiser, f"clubs/{club['code']}/members/remove", profile=profile)
    await act(organiser, f"tournaments/{code}/close")
    assert (await until(standings, lambda shown: True))["code"] == "not_found"
