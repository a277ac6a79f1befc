import pytest
from websockets import InvalidStatus

from games.sockets.origins import is_own_origin


@pytest.mark.parametrize("has_played", [False, True])
async def test_another_players_socket_sees_and_changes_nothing(site, new_bot, tab, has_played):
    stranger = new_bot(site)
    if has_played:
        await stranger.start(deal=tab.state["deal"])
    foreign = await stranger.open(tab.state["game"])

    for do in ("d", "resign", "sync"):
        await foreign.ask(do)
    assert (await tab.ask("d"))["version"] == 1
    await foreign.ask("sync")
    assert [message.get("code") for message in foreign.received] == ["forbidden"] * 5


@pytest.mark.parametrize("path", ["/ws/games/abcdefghjkmn", "/ws/games/%00", "/ws/games/", "/"])
async def test_an_unknown_address_is_refused(bot, path):
    with pytest.raises(InvalidStatus, match="403"):
        await bot.connect(path)


async def test_only_the_sites_own_origin_may_connect(site, new_bot):
    bot = new_bot(site)
    game = (await bot.start("penta"))["game"]
    assert (await bot.open(game, origin=site.url)).state["game"] == game
    for origin in ("http://other.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            await bot.open(game, origin=origin)


@pytest.mark.parametrize(
    ("origin", "host", "is_own"),
    [
        ("https://cards.example", "cards.example", True),
        ("https://front.example", "cards.example", True),
        (None, "cards.example", True),
        ("https://cards.example.other.example", "cards.example", False),
        ("https://other.example", "other.example", False),
        ("http://[", "cards.example", False),
        (None, "", False),
    ],
)
def test_origins_behind_a_proxy(settings, origin, host, is_own):
    settings.ALLOWED_HOSTS = ["cards.example"]
    settings.CSRF_TRUSTED_ORIGINS = ["https://front.example"]
    assert is_own_origin(origin, host) is is_own


async def test_a_game_removed_during_play_refuses_its_next_move(site, tab):
    site.data.query("DELETE FROM games_game WHERE code = ?", tab.state["game"])
    assert (await tab.ask("d"))["code"] == "forbidden"
