"""One room serves sockets in several languages, whichever of them woke it."""

from games.common.database import in_thread
from games.models import Player, Tournament
from games.tournaments import weekly
from tests.support import racing
from tests.support.racing import until
from tests.tournaments.helpers import act


def readers(site, new_bot):
    """A German, a French and one who names no language."""
    german, french, plain = (new_bot(site) for _ in range(3))
    german.cookies["django_language"], french.cookies["django_language"] = "de", "fr"
    return german, french, plain


async def test_each_player_in_a_race_reads_their_own_language(local_site, new_bot):
    bots = readers(local_site, new_bot)
    code = await racing.gather(bots)
    sockets = [await bot.connect(f"/ws/races/{code}") for bot in bots]
    await racing.act(bots[0], f"/{code}/computers", level=3)
    races = [await until(each, lambda race: len(race["players"]) == 4) for each in sockets]
    names = [race["players"][3]["player"] for race in races]
    assert names == ["Computer (Stufe 3)", "Ordinateur (niveau 3)", "Computer (level 3)"]

    for socket in sockets:
        await socket.send("[")
    errors = [await until(each, lambda message: message["type"] == "error") for each in sockets]
    assert [error["message"] for error in errors] == [
        "Das ist kein JSON",
        "Ce n’est pas du JSON",
        "That is not JSON",
    ]

    await racing.act(bots[0], f"/{code}/computers", level=4)
    for name in ("Computer (Stufe 3)", "Computer (level 4)"):
        race = await racing.act(bots[0], f"/{code}/computers/remove", player=name)
    assert len(race["players"]) == 3


async def test_each_follower_of_a_tournament_reads_their_own_language(local_site, new_bot):
    bots = readers(local_site, new_bot)
    await in_thread(weekly.make_due)()
    made = await in_thread(Tournament.objects.get)(variant="penta")
    path = f"tournaments/{made.code}"
    profile = (await act(bots[0], f"{path}/join"))["standings"][0]["profile"]
    await in_thread(Player.objects.update)(is_name_hidden=True)
    sockets = [await bot.connect(f"/ws/{path}") for bot in bots]
    await act(bots[1], f"{path}/join")
    views = [await until(each, lambda shown: shown["players"] == 2) for each in sockets]
    mark = profile[:4].upper()
    assert [(view["name"], view["standings"][0]["player"]) for view in views] == [
        ("Penta der Woche", f"Spieler {mark}"),
        ("Penta de la semaine", f"Joueur {mark}"),
        ("Weekly Penta", f"Player {mark}"),
    ]
