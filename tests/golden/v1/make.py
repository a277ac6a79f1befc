"""Made the files in this folder. It runs only in a checkout of f42fe58, which is format version 1:

    PYTHONPATH=. .venv/bin/python path/to/make.py

The files are never made again: they stand for what people have stored with that release.
"""

import asyncio
import json
import os
import random
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import django

HERE = Path(__file__).parent
SECRET_KEY = "the secret key of the version 1 site"
PASSWORD = "twelve tidy columns"
NUMBERS = (1, 617, 31_999, 32_000, 10**20 - 1, 2**160 + 12_345)


def save(name, content):
    (HERE / name).write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n")


def engine_cases():
    from games.services.solving.lines import key_of

    from games.engine.harmless import harmless_moves
    from games.engine.shuffle import shuffled
    from games.engine.variants import VARIANTS
    from tests.support.lines import winning_line
    from tests.support.tables import dealt, played

    deals, games = [], []
    for variant in VARIANTS.values():
        for number in NUMBERS:
            cards = " ".join(shuffled(variant.decks, number))
            deals.append({"variant": variant.id, "number": str(number), "cards": cards})
        for seed in range(6):
            chance = random.Random(seed)
            number, win = winning_line(variant.id)
            log = win[: len(win) * seed // 5]
            game = played(dealt(variant, int(number)), log)
            while game.legal_moves and len(log) < len(win) * seed // 5 + 250:
                others = ["undo"] * bool(game.undoable) + ["redo"] * bool(game.redoable)
                useful = [move for move in game.legal_moves if move == "d" or "-f" in move]
                action = chance.choice(useful * 9 + game.legal_moves + others)
                log.append("+" + action if "-" in action and chance.random() < 0.2 else action)
                game = played(game, log[-1:])
            game, keys = dealt(variant, int(number)), []
            for action in log:
                game = played(game, [action])
                keys.append(key_of(game.position))
            final = {
                "status": game.status,
                "score": game.position.score,
                "moves": game.move_count,
                "stock": game.position.stock_left,
                "piles": "|".join(" ".join(pile) for pile in game.position.piles),
                "legal": " ".join(game.legal_moves),
                "harmless": " ".join(harmless_moves(game.position, game.legal_moves)),
                "undo": " ".join(game.undoable),
                "redo": " ".join(game.redoable),
                "undid_draw": game.undid_draw,
            }
            case = {"variant": variant.id, "number": number, "log": " ".join(log)}
            games.append(case | {"final": final, "keys": " ".join(keys[::5])})
    return {"deals": deals, "games": games}


async def fill_site(server):
    """Returns the visitors and the codes of what they made."""
    from tests.support.server import Worker

    from tests.support import racing
    from tests.support.bot import Bot
    from tests.support.lines import losing_line, winning_line

    bots = {name: Bot(server.url) for name in ("ada", "grace", "guest", "watcher")}
    ada, grace, guest, watcher = bots.values()
    for bot, name in ((ada, "Ada 猫"), (grace, "Grace")):
        form = {"name": name, "password": PASSWORD, "email": "players@example.org"}
        await bot.request("POST", "/signup", data=form)

    async def follow_hints(bot, state, count):
        tab = await bot.open(state["game"])
        for _ in range(count):
            await tab.play([(await tab.ask("hint"))["hint"]["move"]])
        return tab.state

    async def score(bot, game, draws):
        tab = await bot.open(game)
        for _ in range(draws):
            await tab.play("d")
            while scoring := [move for move in tab.state["legal"] if "-f" in move]:
                await tab.play(scoring[:1])
        return await tab.play("resign")

    with Worker({"SOLITAIRE_DATA_DIR": str(server.data_dir), "SECRET_KEY": SECRET_KEY}):
        race, raced = await racing.start([ada, grace, guest])
        for bot, game, draws in zip((ada, grace, guest), raced, (40, 20, 3), strict=True):
            await score(bot, game, draws)
        daily = await score(ada, (await ada.start("penta", daily=True))["game"], 30)
        helped = await follow_hints(guest, await guest.start("sixty-thieves", winnable=True), 8)
    number, line = winning_line("penta")
    won = await (await grace.sit("penta", number=number)).play(line)
    challenge = await (await ada.sit(deal=won["deal"], beat=won["game"])).play("d d undo")
    number, line = losing_line()
    lost = await (await guest.sit("penta", number=number)).play(line)
    in_play = await (await guest.sit("forty-thieves")).play("d d d")
    await guest.post(f"/api/games/{in_play['game']}/watchable", {"watchable": True})
    await watcher.post(f"/api/games/{in_play['game']}/look", {})
    lobby = await racing.gather([grace])

    # With the worker gone, these two stay in the queue.
    waiting = await (await watcher.sit("penta", number="3")).play("d")
    await watcher.post(f"/api/games/{waiting['game']}/review", {})
    enqueue = "from games.services.solving import jobs; jobs.try_deal.enqueue('penta-fives')"
    server.manage("shell", "-c", enqueue)
    states = {"daily": daily, "helped": helped, "won": won, "challenge": challenge}
    states |= {"lost": lost, "in_play": in_play}
    return bots, {"race": race, "lobby": lobby} | {k: state["game"] for k, state in states.items()}


async def read_site(bots, codes):
    answers = []

    async def read(name, path):
        response = await bots[name].get(path)
        assert response.status_code == 200, path
        is_json = "json" in response.headers["content-type"]
        answers.append({"who": name, "path": path, "answer": response.json() if is_json else ""})
        answers[-1]["answer"] = answers[-1]["answer"] or response.text
        return answers[-1]["answer"]

    (await read("ada", f"/api/races/{codes['race']}")).pop("now")
    await read("ada", f"/api/races/{codes['race']}/chart")
    await read("watcher", f"/api/games/{codes['in_play']}")
    for board in ("all", "races"):
        await read("ada", f"/api/leaderboards/penta?board={board}")
    for name in bots:
        await read(name, "/api/me")
        for game in (await read(name, "/account/export"))["games"]:
            await read(name, f"/api/games/{game['game']}")
            await read(name, f"/api/deals/{game['deal']}/leaderboard")
            if game["status"] != "playing":
                await read(name, f"/api/games/{game['game']}/replay")
                await read(name, f"/game/{game['game']}/record.txt")
    return answers


async def site():
    from tests.support.server import Server
    from tests.support.stores import Postgres

    env = {"SOLITAIRE_WORKERS": "0", "SECRET_KEY": SECRET_KEY}
    with Server(env) as server, Postgres() as postgres:
        bots, codes = await fill_site(server)
        answers = await read_site(bots, codes)
        state = (await bots["guest"].get(f"/api/games/{codes['helped']}")).json()
        body = {"version": state["version"]}
        hint = (await bots["guest"].post(f"/api/games/{codes['helped']}/advice", body)).json()
        for answer in answers:  # The hint above has added a look.
            if answer["path"] == "/account/export":
                answer["answer"] = (await bots[answer["who"]].get(answer["path"])).json()
        await asyncio.gather(*(bot.close() for bot in bots.values()))
        server.stop()

        apps = ("games", "auth.user", "sessions", "django_tasks_database")
        rows = json.loads(server.manage("dumpdata", *apps))
        with closing(sqlite3.connect(server.data_dir / "solitaire.sqlite3")) as database:
            (HERE / "sqlite.sql").write_text("\n".join(database.iterdump()) + "\n")
        server.env["DATABASE_URL"] = postgres.new_database()
        server.manage("import_sqlite")
        options = ("--rows-per-insert=1000", "--no-owner", server.env["DATABASE_URL"])
        command = [postgres.programs / "pg_dump", *options]
        dump = await asyncio.to_thread(subprocess.check_output, command, text=True)
        lines = [line for line in dump.splitlines() if line and not line.startswith(("\\", "--"))]
        (HERE / "postgres.sql").write_text("\n".join(lines) + "\n")
    cookies = {name: bot.cookies for name, bot in bots.items()}
    facts = {"secret_key": SECRET_KEY, "password": PASSWORD, "cookies": cookies, "codes": codes}
    save("site.json", facts | {"hint": hint})
    for name, records in (("answers.jsonl", answers), ("rows.jsonl", rows)):
        (HERE / name).write_text("".join(json.dumps(each) + "\n" for each in records))


def public_names():
    import importlib
    import inspect
    import pkgutil

    names = {}
    packages = [importlib.import_module(name) for name in ("games.engine", "games.models")]
    modules = [f"{p.__name__}.{m.name}" for p in packages for m in pkgutil.iter_modules(p.__path__)]
    for module in (*modules, "games.solver.solve", "games.solver.solution", "solitaire_site.cli"):
        found = []
        source = inspect.getsource(importlib.import_module(module))
        for name, value in vars(importlib.import_module(module)).items():
            if name.startswith("_"):
                continue
            if inspect.isfunction(value) and value.__module__ == module:
                found.append(f"{name}({','.join(inspect.signature(value).parameters)})")
            elif inspect.isclass(value) and value.__module__ == module:
                found += [name, *(f"{name}.{each}" for each in vars(value) if each[0] != "_")]
            elif f"\n{name} =" in source or f"\n{name}:" in source:
                found.append(name)
        names[module] = " ".join(found)
    settings = importlib.import_module("solitaire_site.settings")
    return names | {"solitaire_site.settings": " ".join(filter(str.isupper, vars(settings)))}


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
    with tempfile.TemporaryDirectory() as os.environ["SOLITAIRE_DATA_DIR"]:
        django.setup()
        save("engine.json", engine_cases())
        save("python-names.json", public_names())
        asyncio.run(site())
