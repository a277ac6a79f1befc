"""Races with computer rivals, in the test process's own database."""

from datetime import timedelta

from django.test import Client

from games.common import context
from games.engine.variants import PENTA
from games.models import Player, PooledDeal, Race
from games.races import lobby, progress
from tests.support.site_data import known_deal
from tests.support.visitors import name_of, play


def visitor():
    """A browser, and its player."""
    browser = Client()
    play(browser, "")
    return browser, Player.objects.get(name=name_of(browser))


def race_against(levels, host, *rivals, minutes=15, variant=PENTA):
    """A race that starts just now."""
    PooledDeal.objects.create(**known_deal(variant.id))
    race = lobby.create(host, variant, minutes, public=False)
    for rival in rivals:
        lobby.join(race, rival)
    for level in levels:
        lobby.add_computer(race, host, level)
    Race.objects.filter(pk=race.pk).update(starts_at=context.now())
    return progress.advance(Race.objects.get(pk=race.pk))


def tick(clock, seconds, step=5):
    """Lets time pass, with a server running."""
    end = context.now() + timedelta(seconds=seconds)
    while context.now() < end:
        clock.advance(seconds=min(step, (end - context.now()).total_seconds()))
        progress.advance_all()
