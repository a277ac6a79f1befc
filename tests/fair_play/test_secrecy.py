"""Nothing that leaves the server depends on an undrawn card or a sealed seed.

The test reads everything, changes the secrets in the database, and reads everything again.
Unlike a search for cards in the text, that also finds a leak in disguise.
"""

import re

from asgiref.sync import sync_to_async
from django.contrib.auth.models import User

from games import admin as site_admin
from games.engine.variants import SIXTY_THIEVES, VARIANTS
from games.fair_play.visible import VisibleCards
from games.urls import urlpatterns
from tests.support.waiting import until

LINE = "d d d undo redo undo t1-t1 t2-f nonsense sync resign".split()
SEEN = 60 + 3
# CSRF tokens, the time, and the countdown to the next daily deal.
CHANGING = re.compile(rb'\b[A-Za-z0-9]{64}\b|"now": [0-9.]+|data-seconds-left="\d+">[\d:]+')
ADMIN_PAGES = [
    "",
    *(f"games/{model}/" for model in ("deal", "event", "game", "player")),
    *(f"games/deal/{{deal}}/{view}/" for view in ("change", "history", "delete")),
    *(f"games/game/{{game}}/{view}/" for view in ("change", "history", "delete")),
    "games/deal/?seed__startswith={seed}",
    "games/deal/?cards__endswith={last}",
    "games/deal/?games__deal__cards__endswith={last}",
    "games/deal/?q={seed}",
    "games/game/?deal__cards__endswith={last}",
    "games/event/?game__deal__seed={seed}",
    "games/player/?games__deal__seed={seed}",
]


def public_paths(state):
    """Every route of the site, so that a new one is covered at once."""
    routes = [re.sub(r"<\w+:", "<", f"/{pattern.pattern}") for pattern in urlpatterns]
    return {
        route.replace("<code>", code).replace("<variant>", state["variant"])
        for route in routes
        for code in (state["game"], state["deal"])
    }


async def sign_in_as_admin(server, bot):
    await sync_to_async(User.objects.create_superuser)("warden", password="sesame")
    form = {"username": "warden", "password": "sesame"}
    assert (await bot.request("POST", "/admin/login/", data=form)).status_code == 302


async def socket_messages(bot, deal):
    tab = await bot.sit(deal=deal)
    for n, do in enumerate(LINE):
        await tab.ask(do, id=str(n))
    return [message | dict.fromkeys(("game", "seconds", "moved_at")) for message in tab.received]


async def leaks(server, new_bot):
    """The places whose output changes with the secrets."""
    owner, stranger, admin = new_bot(server), new_bot(server), new_bot(server)
    await sign_in_as_admin(server, admin)
    state = await (await owner.sit(SIXTY_THIEVES.id)).play("d d d undo")
    deal = state["deal"]
    ids = "SELECT deal_id, id FROM games_game WHERE code = ?"
    [(deal_id, game_id)] = server.data.query(ids, state["game"])
    [(seed, cards)] = server.data.query("SELECT seed, cards FROM games_deal WHERE id = ?", deal_id)
    seen, unseen = cards.split()[:SEEN], cards.split()[SEEN:]
    names = {"deal": deal_id, "game": game_id, "seed": seed, "last": unseen[-1]}
    visits = [(bot, path) for bot in (owner, stranger) for path in public_paths(state)]
    visits += [(admin, "/admin/" + page.format(**names)) for page in ADMIN_PAGES]

    async def read_pages():
        responses = [await bot.get(path) for bot, path in visits]
        assert all(response.status_code < 500 for response in responses)
        return [CHANGING.sub(b"", response.content) for response in responses]

    async def dailies_are_dealt():
        await stranger.get("/daily")
        return server.data.query("SELECT COUNT(day) FROM games_deal") == [(len(VARIANTS),)]

    await until(dailies_are_dealt)  # Or one would turn up between the two readings.
    messages_before = await socket_messages(new_bot(server), deal)
    before = await read_pages()
    others = [("2S" if card[0] == "K" else "KH") for card in unseen]
    change = "UPDATE games_deal SET seed = ?, cards = ? WHERE id = ?"
    server.data.query(change, "7" * len(seed), " ".join(seen + others), deal_id)
    after = await read_pages()

    found = {path for (_, path), a, b in zip(visits, before, after, strict=True) if a != b}
    if await socket_messages(new_bot(server), deal) != messages_before:
        found.add("socket")
    return {re.sub(rf"{state['game']}|{deal}|\d+", "*", place) for place in found}


async def test_no_page_answer_or_message_depends_on_a_secret(local_site, new_bot):
    assert await leaks(local_site, new_bot) == set()


async def test_a_leak_is_found(local_site, new_bot, monkeypatch):
    def with_the_last_card(position, drawn=()):
        piles = (*position.piles[:-1], position.stock[-1:])
        return VisibleCards(position.variant, piles, position.stock_left, drawn)

    monkeypatch.setattr(VisibleCards, "face_up", with_the_last_card)
    monkeypatch.setattr(site_admin.DealAdmin, "fields", ("seed",))
    expected = {"socket", "/api/games/*", "/game/*", "/deal/*", "/admin/games/deal/*/change/"}
    assert await leaks(local_site, new_bot) >= expected
