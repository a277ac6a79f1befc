from types import SimpleNamespace

import pytest
from django.utils import timezone

from games.engine.game import Game as EngineGame
from games.engine.variants import PENTA
from games.models import Game
from games.services import limits
from games.services.limits import CommandLimit, HourlyLimit
from games.services.live_game import Command, _judge
from games.services.refusal import RefusalError
from games.services.snapshots import Entry, Snapshot
from tests.support.tables import table


def allowed(spend, tries):
    count = 0
    for _ in range(tries):
        try:
            spend()
            count += 1
        except RefusalError as refusal:
            if refusal.code != "rate_limited":
                raise
    return count


def test_a_player_has_a_burst_of_1000_commands_and_then_50_a_second():
    limit = CommandLimit()
    assert allowed(lambda: limit.spend(1, now=100), 1200) == 1000
    assert allowed(lambda: limit.spend(2, now=100), 10) == 10
    assert allowed(lambda: limit.spend(1, now=102), 1200) == 100
    assert allowed(lambda: limit.spend(1, now=9999), 1200) == 1000


def test_forgetting_idle_players_forgives_no_busy_one():
    limit = CommandLimit()
    allowed(lambda: limit.spend(1, now=0), 1000)
    limit.forget_idle(now=1)
    assert allowed(lambda: limit.spend(1, now=1), 1000) == 50


def test_an_hourly_limit_counts_each_visitor_and_each_hour_apart(monkeypatch):
    limit = HourlyLimit("tries", 3)
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 3600 - 90))
    assert allowed(lambda: limit.spend("a"), 5) == allowed(lambda: limit.spend("b"), 5) == 3
    with pytest.raises(RefusalError, match=r"Too many tries\. Try again in 2 min"):
        limit.spend("a")

    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 3600))
    assert allowed(lambda: limit.spend("a"), 5) == 3


def test_hourly_limits_can_be_switched_off(settings):
    settings.RATE_LIMITS = False
    assert allowed(lambda: HourlyLimit("tries", 3).spend("a"), 5) == 5


def test_a_full_log_takes_only_a_resignation():
    game, last = EngineGame(table(PENTA, stock="5C 6C 7C")), Entry("z", "d", False, timezone.now())
    full = _judge(Snapshot(Game(), game, 19_999, last=last), Command("a", 19_999, "d"))
    with pytest.raises(RefusalError, match="20,000 actions at most"):
        _judge(full, Command("b", 20_000, "d"))
    assert _judge(full, Command("b", 20_000, "resign")).game.status == "resigned"


@pytest.mark.parametrize(
    ("address", "network"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:a:b:c:d", "2001:db8:1:2::/64"),
        ("", ""),
    ],
)
def test_an_ipv6_household_is_one_address(address, network):
    assert limits.network_of(address) == network
