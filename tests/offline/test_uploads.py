import asyncio
import json
import random
from itertools import count

import pytest
from django.conf import settings
from django.db import OperationalError
from django.test import Client

from games.engine import game as engine
from games.engine.game import Status
from games.engine.moves import legal_moves
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.models import Deal, Event, Game, KeptResult, Player
from games.offline import api, logs, uploads
from games.operations.verification import verify_all
from games.play import move_log
from games.records import replay_limit
from tests.offline.device import DEALS, GAMES, KEY, body, upload
from tests.support.lines import ONE_OF_EACH_KIND, losing_line, winning_line
from tests.support.stored import log_actions

pytestmark = pytest.mark.django_db


def stored_log():
    rows = Event.objects.order_by("version").values_list("action", "auto")
    return " ".join("*" * auto + action for action, auto in rows)


def mismatches():
    return [found for _, each in verify_all() for found in each]


def test_a_whole_game_is_stored_as_practice(client):
    number, moves = winning_line("penta")
    state = upload(client, " ".join(moves), variant="penta", number=number).json()
    assert (state["status"], state["version"]) == ("won", len(moves))
    assert (state["offline"], state["clean"]) == (True, False)
    assert client.get(f"/api/games/{state['game']}").json() == state
    assert mismatches() == []


def test_the_same_key_gives_one_game_which_only_grows(client):
    first = upload(client, "").json()
    assert first["version"] == 0
    longer = upload(client, "d *t1-f").json()
    assert (longer["game"], longer["score"]) == (first["game"], 1)
    for log in ("d *t1-f", "d *t1-f1", "d", ""):
        assert upload(client, log).json() == longer
    assert upload(client, "d *t1-f undo redo resign").json()["status"] == "resigned"
    assert stored_log() == "d *t1-f1 undo redo resign"
    assert (Game.objects.count(), mismatches()) == (1, [])


@pytest.mark.parametrize(
    "other", [{"log": "d d d"}, {"log": "d *t1-f"}, {"number": "2"}, {"variant": "penta"}]
)
def test_a_log_that_went_another_way_is_stale(client, other):
    upload(client, "d t1-f")
    assert upload(client, **{"log": "d", **other}).json()["code"] == "stale"
    assert stored_log() == "d t1-f1"


def test_a_hint_or_a_pause_on_the_socket_is_not_another_way(client):
    upload(client, "d")
    log_actions(Game.objects.get(), "hint pause resume")
    assert upload(client, "d t1-f").json()["version"] == 5
    assert mismatches() == []


def test_another_players_key_is_forbidden(client):
    upload(client, "d")
    refusal = upload(Client(), "d d")
    assert (refusal.status_code, refusal.json()["code"]) == (403, "forbidden")
    assert stored_log() == "d"


@pytest.mark.parametrize(
    ("log", "code", "message"),
    [
        ("d t2-t3 d", "illegal", "Move 2 (t2-t3) was refused. "),
        ("undo", "illegal", "Move 1 (undo) was refused. There is nothing to undo"),
        ("d resign d", "illegal", "Move 3 (d) was refused. This game is over"),
        ("d hint", "malformed", "Move 2 (hint) was refused. That is not a move"),
        ("**d", "malformed", "Move 1 (*d) was refused"),
        ("d " + "x" * 500, "malformed", f"Move 2 ({'x' * 16}) was refused"),
        ("d " * (logs.MAX_ACTIONS + 1), "too_large", "This game is too long to upload"),
    ],
    ids=range(7),
)
def test_a_bad_log_says_why_and_stores_nothing(client, log, code, message):
    refusal = upload(client, log).json()
    assert refusal["code"] == code
    assert refusal["message"].startswith(message)
    assert not any(model.objects.exists() for model in (Player, Deal, Game))


@pytest.mark.parametrize(
    "wrong",
    [
        {"key": "short"},
        {"key": "k" * 65},
        {"key": f"{KEY}\n"},
        {"variant": "chess"},
        {"number": None},
        {"number": str(2**160)},  # No number reaches the seed of a sealed deal.
        {"log": ["d"]},
    ],
)
def test_a_malformed_upload_is_refused(post, wrong):
    fields = {name: value for name, value in (body("d") | wrong).items() if value is not None}
    assert post(GAMES, fields).json()["code"] == "malformed"


def test_an_upload_that_fails_halfway_leaves_nothing(client, post, monkeypatch):
    def fail(batch):
        assert Event.objects.count() == 2
        raise OperationalError

    post(DEALS, wanted={})
    with monkeypatch.context() as patch:
        patch.setattr(move_log, "append", fail)
        assert upload(client, "d d d").json()["code"] == "unavailable"
    assert not Game.objects.exists()
    assert upload(client, "d d d").json()["version"] == 3


@pytest.mark.parametrize(("move", "stored"), [("d", "d d t1-f1"), ("t1-f", "d t1-f1")])
def test_a_move_that_gets_in_first_is_kept(client, monkeypatch, move, stored):
    upload(client, "d")
    read, moves = uploads._read, [move]

    def read_and_be_overtaken(*arguments):
        found = read(*arguments)
        log_actions(Game.objects.get(), moves)
        moves.clear()
        return found

    monkeypatch.setattr(uploads, "_read", read_and_be_overtaken)
    assert upload(client, "d d t1-f").status_code == (200 if move == "d" else 409)
    assert (stored_log(), mismatches()) == (stored, [])


def test_a_move_in_a_dead_end_is_accepted_and_the_game_stays_lost(client):
    chance = random.Random(1)
    for number in count(1):
        game, log = engine.Game(Position.numbered(VARIANTS["penta"], number), is_new=True), []
        while game.legal_moves and len(log) < 200:
            log.append(chance.choice(game.legal_moves))
            game = game.play(log[-1])
        if game.status is Status.LOST and (further := legal_moves(game.position)):
            break
    state = upload(client, " ".join([*log, further[0]]), variant="penta", number=number).json()
    assert (state["status"], state["score"]) == ("lost", game.position.score)
    assert mismatches() == []
    assert client.get(f"/api/games/{state['game']}/replay").status_code == 200


def test_an_undo_out_of_a_stored_loss_keeps_the_result(client):
    number, moves = losing_line()
    deal, log = {"variant": "penta", "number": number}, " ".join(moves)
    lost = upload(client, log, **deal).json()
    assert lost["status"] == "lost"
    assert upload(client, f"{log} undo", **deal).json()["status"] == "playing"
    assert KeptResult.objects.values_list("score", "is_clean").get() == (lost["score"], False)
    assert mismatches() == []


def test_the_longest_log_fits_and_needs_one_search(client, monkeypatch):
    longest = body(" ".join(["*t10-t13:13"] * logs.MAX_ACTIONS), key="k" * 64, number="9" * 20)
    assert len(json.dumps(longest)) < settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    number, moves = losing_line()
    searches, search = [], engine.search_dead_end
    monkeypatch.setattr(
        engine, "search_dead_end", lambda *a, **k: searches.append(a) or search(*a, **k)
    )
    log = [*moves, *["undo", moves[-1]] * ((logs.MAX_ACTIONS - len(moves)) // 2)]
    state = upload(client, " ".join(log), variant="penta", number=number).json()
    assert (state["status"], state["version"], len(searches)) == ("lost", len(log), 1)
    assert mismatches() == []


@pytest.mark.parametrize(
    ("limit", "pairs"), [(api.UPLOADS, 1), (replay_limit.LONG_GAME_READS, 1001)]
)
def test_uploads_are_limited_and_long_ones_sooner(client, clock, limit, pairs):
    clock.set("2026-12-25T12:00")
    for _ in range(limit.most):
        limit.spend("127.0.0.1")
    assert upload(client, "d undo " * pairs).json()["code"] == "rate_limited"


def random_play(variant, number, chance):
    """A log as a device writes it, and the game at its end."""
    game, log = engine.Game(Position.numbered(variant, number), is_new=True), []
    while len(log) < 120 and (legal := game.legal_moves or ["undo"] * bool(game.undoable)):
        extras = ["undo"] * bool(game.undoable) + ["redo"] * bool(game.redoable)
        action = chance.choice(extras if extras and chance.random() < 0.2 else legal)
        auto = action not in extras and chance.random() < 0.2
        game = game.play(action, auto=auto)
        log.append("*" * auto + action)
    if game.status is Status.PLAYING and chance.random() < 0.5:
        return [*log, "resign"], game.play("resign")
    return log, game


@pytest.mark.parametrize("name", ONE_OF_EACH_KIND)
def test_a_random_log_in_random_parts_is_stored_as_the_engine_played_it(client, name):
    chance, variant = random.Random(name), VARIANTS[name]
    number = chance.randrange(1, 10**6)
    log, end = random_play(variant, number, chance)
    cuts = [len(log), *chance.choices(range(len(log)), k=3)]
    for cut in chance.sample(cuts, len(cuts)):
        state = upload(client, " ".join(log[:cut]), variant=name, number=str(number)).json()
    assert stored_log() == " ".join(log)
    assert (state["status"], state["moves"]) == (end.status, end.move_count)
    assert list(map(tuple, state["piles"].values())) == list(end.position.piles)
    assert mismatches() == []
    if end.status is not Status.PLAYING:
        assert len(client.get(f"/api/games/{state['game']}/replay").json()["events"]) == len(log)


async def test_simultaneous_uploads_store_one_game(bot):
    await bot.post(DEALS, {"wanted": {}})
    sent = (
        bot.post(GAMES, body("d " * draws, key="simultaneous-uploads")) for draws in (9, 3, 9, 6)
    )
    states = [answer.json() for answer in await asyncio.gather(*sent)]
    (code,) = {state["game"] for state in states}
    assert (await bot.get(f"/api/games/{code}")).json()["version"] == 9


async def test_an_open_socket_hears_of_an_upload_and_plays_on(bot):
    code = (await bot.post(GAMES, body("d"))).json()["game"]
    tab = await bot.open(code)
    await bot.post(GAMES, body("d d d"))
    await tab.reach(3)
    state = await tab.play("t1-f undo undo")
    assert (state["moves"], state["offline"], state["clean"]) == (2, True, False)
    assert (await bot.post(GAMES, body("d d d"))).json()["version"] == 6
    assert (await bot.post(GAMES, body("d d d d"))).json()["code"] == "stale"
