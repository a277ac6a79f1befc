"""Nothing that leaves the server depends on an undrawn card or a sealed seed.

The test makes every call, changes the secrets in the database, and makes every call again.
Unlike a search for cards in the text, that also finds a leak in disguise. Each call must succeed,
because two equal refusals would prove nothing. A new route needs a call in `scene.py`.
"""

import re
from copy import deepcopy
from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.test import Client
from django.urls import path, resolve

from games import admin as site_admin
from games.engine.variants import VARIANTS
from games.fair_play.visible import VisibleCards
from games.models import Deal, PooledDeal
from games.solver.solution import Solution, Verdict
from games.urls import urlpatterns
from games.workers import solving
from tests.fair_play import scene
from tests.support.site_data import known_deal

# CSRF tokens, codes, which a call may have made at random, and the metrics of the process.
RANDOM = re.compile(rb"\b[A-Za-z0-9]{64}\b|\b[a-hjkmnp-z2-9]{12}\b|\n(process|python)_.*")


@pytest.fixture
def calls(db, clock, settings, monkeypatch):
    clock.set("2026-12-25T12:00")
    settings.SENDS_MAIL, settings.METRICS_TOKEN = True, scene.METRICS_TOKEN
    # The solver's advice depends on the stock by design. Nothing else in its answers may.
    monkeypatch.setattr(solving, "solve", lambda *given: Solution(Verdict.UNKNOWN, (), 0))
    pooled = (PooledDeal(**known_deal(each), grade="hard") for each in [*VARIANTS] * 20)
    PooledDeal.objects.bulk_create(pooled)
    return scene.build()


def send(client, method, address, body, *, follow=False):
    options = {"follow": follow, "headers": {"Authorization": f"Bearer {scene.METRICS_TOKEN}"}}
    if method == "GET":
        return client.get(address, **options)
    if address.startswith("/api/"):
        options["content_type"] = "application/json"
    return client.post(address, body, **options)


def answer_to(call):
    """Afterwards the database and the caller's cookies are as they were."""
    client, texts = Client(), []
    client.cookies = deepcopy(call.who.cookies)
    with transaction.atomic():
        for _ in range(call.times):
            response = send(client, call.method, call.path, call.body, follow=call.redirects)
            text = b"".join(response) if response.streaming else response.content
            is_success = response.status_code // 100 == 2
            assert is_success or call.may_be_refused, (call.method, call.path, text[:300])
            assert not call.redirects or response.redirect_chain, (call.method, call.path)
            texts.append((response.status_code, RANDOM.sub(b"", text)))
        transaction.set_rollback(True)
    return texts


def route_of(call):
    return resolve(urlsplit(call.path).path).route


def leaks(calls):
    """The routes whose answers change with the secrets."""
    before = [answer_to(call) for call in calls]
    for row in (*Deal.objects.filter(sealed=True), *PooledDeal.objects.all()):
        row.seed, row.cards = scene.with_other_secrets(row.variant, row.seed, row.cards)
        row.save(update_fields=["seed", "cards"])
    pairs = zip(calls, before, strict=True)
    return {(call.method, route_of(call)) for call, text in pairs if answer_to(call) != text}


def not_covered(calls, patterns):
    """The routes that have no call, and the methods that a route takes and no call uses."""
    covered = {(call.method, route_of(call)): call for call in calls}
    missing = set()
    for route in (str(each.pattern) for each in patterns):
        sample = covered.get(("GET", route)) or covered.get(("POST", route))
        if sample is None:
            missing.add(("any", route))
        elif ("POST", route) not in covered or ("GET", route) not in covered:
            other = "GET" if sample.method == "POST" else "POST"
            if send(Client(), other, sample.path, {}).status_code != 405:
                missing.add((other, route))
    return missing


def test_no_page_or_answer_depends_on_a_secret(calls):
    assert leaks(calls) == set()


def test_every_route_is_called_with_each_method_that_it_takes(calls):
    assert not_covered(calls, urlpatterns) == set()


def test_a_new_route_or_method_is_noticed(calls):
    routes = [*urlpatterns, path("api/news", lambda request: None)]
    fewer = [call for call in calls if (call.method, call.path) != ("POST", "/api/me")]
    assert not_covered(fewer, routes) == {("any", "api/news"), ("POST", "api/me")}


def test_a_leak_is_found(calls, monkeypatch):
    monkeypatch.setattr(VisibleCards, "face_up", scene.with_the_last_card)
    monkeypatch.setattr(site_admin.DealAdmin, "fields", ("seed",))
    leaking = {
        ("GET", "game/<code>"),
        ("GET", "deal/<code>"),
        ("GET", "api/games/<code>/replay"),
        ("POST", "api/games"),
        ("POST", "api/games/<code>/look"),
        ("GET", "admin/games/deal/<path:object_id>/change/"),
    }
    assert leaks([call for call in calls if (call.method, route_of(call)) in leaking]) == leaking
