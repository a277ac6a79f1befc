"""A small site with every kind of game and race, and a call that succeeds for each route."""

from datetime import timedelta
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from games.common import periods
from games.engine.variants import VARIANTS
from games.fair_play.visible import VisibleCards
from games.models import Player, Race
from games.puzzles import collection
from games.races import progress
from tests.support.results import daily_deal
from tests.support.stored import log_actions, running_race
from tests.support.visitors import NEW_PASSWORD, PASSWORD, name_of, play, sign_up
from tests.suspect_play.held_back import hold_back

MOST_DRAWN = 3  # In any game of the scene.
# A feature may keep its own calls in its test folder.
FEATURES = sorted(
    f"tests.{path.parent.name}.secrecy" for path in Path(__file__).parents[1].glob("*/secrecy.py")
)
METRICS_TOKEN = "sesame"
ADMIN_PAGES = [
    "",
    *(f"games/{model}/" for model in ("deal", "event", "game", "player")),
    "games/suspicion/",
    "games/suspicion/{suspicion}/change/",
    *(f"games/deal/{{deal}}/{view}/" for view in ("change", "history")),
    *(f"games/game/{{game}}/{view}/" for view in ("change", "history")),
    "games/deal/?q={seed}",
]
# These may be refused, as long as the refusal is the same for a right guess and a wrong one.
ADMIN_PROBES = [
    "games/deal/{deal}/delete/",
    "games/game/{game}/delete/",
    "games/deal/?seed__startswith={seed}",
    "games/deal/?cards__endswith={last}",
    "games/deal/?games__deal__cards__endswith={last}",
    "games/game/?deal__cards__endswith={last}",
    "games/event/?game__deal__seed={seed}",
    "games/player/?games__deal__seed={seed}",
    "games/suspicion/?game__deal__seed={seed}",
]


class Call(NamedTuple):
    who: Client
    path: str
    body: dict | None = None  # Makes it a POST: JSON under /api/, and elsewhere a form.
    redirects: bool = False  # It succeeds with a redirect, which is followed.
    may_be_refused: bool = False
    times: int = 1

    @property
    def method(self):
        return "GET" if self.body is None else "POST"


def with_other_secrets(variant, seed, cards):
    """A seed and cards that differ in all that the scene has not shown."""
    rules, order = VARIANTS[variant], cards.split()
    seen = len(rules.dealt) + MOST_DRAWN
    others = [("2S" if card[0] == "K" else "KH") for card in order[seen:]]
    return "7" * len(seed), " ".join(order[:seen] + others)


def with_the_last_card(position):
    """A leak to plant in place of `VisibleCards.face_up`."""
    piles = (*position.piles[:-1], position.stock[-1:])
    return VisibleCards(position.variant, piles, position.stock_left)


def build():
    """Stores the scene, and returns its calls."""
    ada, bob, guest, stranger = (Client() for _ in range(4))
    sign_up(ada, "Ada", email="ada@example.org")
    sign_up(bob, "Bob")
    ended = play(ada, "d d d undo resign")
    playing = play(ada, "d d d undo", variant="sixty-thieves")
    daily = play(ada, "d resign", daily=True)
    post(ada, f"/api/games/{playing.code}/watchable", watchable=True)
    post(bob, f"/api/games/{playing.code}/look")
    answer = play(bob, "d d resign", deal=ended.deal.code, beat=ended.code)
    play(guest, "d", deal=ended.deal.code)
    stranger.get("/daily")  # The first visit deals.
    return [
        *_site_calls(ada, stranger, ended.player),
        *_game_calls(ada, bob, guest, ended, playing),
        Call(ada, f"/api/games/{daily.code}/daily-line"),
        Call(bob, f"/api/deals/{ended.deal.code}/standing?game={answer.code}"),
        Call(bob, f"/api/deals/{ended.deal.code}/standing?held=hide"),
        *_account_calls(ada, guest, ended.player),
        *_puzzle_calls(ada, stranger),
        *_race_calls(stranger),
        *(call for feature in FEATURES for call in import_module(feature).calls()),
        *_admin_calls(playing, hold_back(answer)),
    ]


def post(client, path, **body):
    response = client.post(path, body, "application/json")
    assert response.status_code == 200, response.text
    return response.json()


def _site_calls(ada, stranger, player):
    old = daily_deal(str(periods.today() - timedelta(days=3)))
    paths = [
        *"/ /daily /races /rules /rules/penta /leaderboards /leaderboards/penta /healthz".split(),
        *"/metrics /play/penta /play/penta/daily /play/penta/617 /api/variants/penta".split(),
        *"/api/me /api/pool/penta /api/leaderboards/penta /api/races".split(),
        f"/daily/{old.day}",
        player.get_absolute_url(),
    ]
    return [
        *(Call(who, path) for who in (ada, stranger) for path in paths),
        Call(stranger, "/play?variant=penta&number=617", redirects=True),
        *(Call(stranger, path, {}) for path in ("/healthz", "/metrics")),
        Call(ada, "/api/me", {"name": "Ada L"}),
        Call(ada, "/api/games", {"variant": "penta", "winnable": True}),
        Call(ada, "/api/games", {"variant": "penta", "difficulty": "hard"}),
        Call(ada, "/api/games", {"variant": "sixty-thieves", "daily": True}),
    ]


def _game_calls(ada, bob, guest, ended, playing):
    calls = [
        Call(guest, f"/game/{ended.code}"),  # The page that asks first.
        Call(guest, f"/api/games/{ended.code}/look", {}),
        Call(ada, f"/api/games/{playing.code}/watchable", {"watchable": False}),
        Call(ada, f"/api/games/{playing.code}/advice", {"version": playing.version}),
        Call(
            ada, f"/api/games/{playing.code}/advice", {"version": playing.version, "ask": "coach"}
        ),
        Call(ada, f"/api/games/{ended.code}/rating"),
        Call(ada, f"/api/games/{ended.code}/retry", {"version": 2}),
        Call(ada, f"/api/games/{playing.code}/review", {}, times=3),
        Call(ada, f"/api/games/{playing.code}/resign", {}),
    ]
    for who in (ada, bob):
        for game in (ended, playing):
            deal = game.deal.code
            paths = [f"/game/{game.code}", f"/api/games/{game.code}"]
            paths += [f"/deal/{deal}{tail}" for tail in ("", "/play", "/preview.png")]
            paths += [f"/deal/{deal}?beat={game.code}", f"/api/deals/{deal}/leaderboard"]
            calls += [Call(who, path) for path in paths]
            calls.append(Call(who, "/api/games", {"deal": deal, "beat": game.code}))
        paths = ["/game/{}/replay", "/game/{}/record.txt", "/api/games/{}/replay"]
        calls += [Call(who, path.format(ended.code)) for path in paths]
        calls.append(Call(who, f"/api/games/{ended.code}/review", {}, times=3))
        calls.append(Call(who, f"/api/games/{ended.code}/analysis", {}))
    return calls


def _account_calls(ada, guest, player):
    scout = Client()  # A guest who drew further than Ada, and so is kept apart at the login.
    play(ada, "d", variant="penta-fives", daily=True)
    play(scout, "d d", variant="penta-fives", daily=True)
    scout.post("/login", {"name": "Ada", "password": PASSWORD})
    user = User.objects.get(player=player)  # Only now, because a login spoils the link.
    reset = f"/account/reset/{player.code}/{default_token_generator.make_token(user)}"
    forms = [
        (scout, "/account/merge", {}),
        (guest, "/signup", {"name": "Cleo", "password": PASSWORD}),
        (guest, "/login", {"name": "Ada", "password": PASSWORD}),
        (guest, "/account/reset", {"email": "nobody@example.org"}),
        (guest, reset, {"new_password": NEW_PASSWORD}),
        (ada, "/account", {"change": "name", "name": "Ada L"}),
        (ada, "/account/delete", {"password": PASSWORD, "sure": "on"}),
    ]
    return [
        *(Call(who, path) for who, path, _ in forms),
        *(Call(*form, redirects=True) for form in forms),
        Call(ada, "/logout", redirects=True),
        Call(ada, "/logout", {}, redirects=True),
        Call(ada, "/account/export"),
    ]


def _puzzle_calls(ada, stranger):
    failed = next(iter(collection.by_code()))
    post(ada, f"/api/puzzles/{failed}/give-up")
    chosen = post(ada, "/api/puzzles/next")["puzzle"]  # It is stored, so it is not random again.
    paths = ["/puzzles", f"/puzzles/{chosen}", "/api/puzzles", f"/api/puzzles/{chosen}"]
    return [
        *(Call(who, path) for who in (ada, stranger) for path in paths),
        Call(ada, "/api/puzzles/next", {}),
        Call(ada, f"/api/puzzles/{chosen}/moves", {"moves": collection.find(chosen).solution}),
        Call(ada, f"/api/puzzles/{chosen}/give-up", {}),
        Call(ada, f"/api/puzzles/{failed}/solution"),
    ]


def _race_calls(stranger):
    host, rival, third = (Client() for _ in range(3))
    for client in (host, rival, third):
        play(client, "")
    racers = [Player.objects.get(name=name_of(client)) for client in (host, rival)]
    finished = running_race(*racers)
    for game in finished.games.all():
        log_actions(game, "d d resign")
    assert progress.advance(Race.objects.get(pk=finished.pk)).status == Race.Status.FINISHED
    running = running_race(*racers)
    ahead, stopped = (running.games.get(player=racer) for racer in racers)
    log_actions(ahead, "d d d")
    log_actions(stopped, "d resign")
    lobby = post(host, "/api/races", variant="penta")["code"]
    post(rival, f"/api/races/{lobby}/join")
    post(host, f"/api/races/{lobby}/computers", level=1)
    pages = [
        path.format(code)
        for path in ("/race/{}", "/api/races/{}")
        for code in (lobby, running.code, finished.code)
    ]
    return [
        # The page of a running race takes a racer to their table.
        *(Call(host, path, redirects=path == running.get_absolute_url()) for path in pages),
        *(Call(stranger, path) for path in pages),
        *(Call(who, f"/game/{ahead.code}") for who in (host, rival, stranger)),
        Call(stranger, f"/api/races/{finished.code}/chart"),
        Call(stranger, finished.deal.get_absolute_url()),
        Call(third, "/api/races", {"variant": "penta"}),
        Call(third, "/api/races/quick", {"variant": "penta"}),
        Call(third, f"/api/races/{lobby}/join", {}),
        Call(rival, f"/api/races/{lobby}/leave", {}),
        Call(host, f"/api/races/{lobby}/computers", {"level": 5}),
        Call(host, f"/api/races/{lobby}/computers/remove", {"player": "Computer (level 1)"}),
        Call(host, f"/api/races/{lobby}/start", {}),
        Call(host, f"/api/races/{finished.code}/rematch", {}),
    ]


def _admin_calls(game, suspicion):
    admin, deal = Client(), game.deal
    admin.force_login(User.objects.create_superuser("warden"))
    names = {"deal": deal.pk, "game": game.pk, "seed": deal.seed, "last": deal.cards.split()[-1]}
    names["suspicion"] = suspicion.pk
    return [
        Call(admin, "/admin/" + page.format(**names), may_be_refused=page in ADMIN_PROBES)
        for page in (*ADMIN_PAGES, *ADMIN_PROBES)
    ]
