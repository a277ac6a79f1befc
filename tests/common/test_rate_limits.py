import pytest
from django.utils import translation

from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit, network_of
from games.sockets.command_limit import CommandLimit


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


def test_an_hourly_limit_counts_each_visitor_and_each_hour_apart(clock):
    limit = HourlyLimit("Too many tries", 3)
    clock.set("2026-12-25T12:58:30")
    assert allowed(lambda: limit.spend("a"), 5) == allowed(lambda: limit.spend("b"), 5) == 3
    with pytest.raises(RefusalError, match=r"Too many tries\. Try again in 2 min"):
        limit.spend("a")

    clock.set("2026-12-25T13:00")
    assert allowed(lambda: limit.spend("a"), 5) == 3


def test_readers_of_two_languages_share_a_count_and_each_read_their_own_refusal(clock):
    limit = HourlyLimit("Too many name changes", 1)
    clock.set("2026-12-25T12:58:30")
    limit.spend("a")
    with translation.override("fr"), pytest.raises(RefusalError, match=r"^Trop de .*Réessayez"):
        limit.spend("a")


def test_hourly_limits_can_be_switched_off(settings):
    settings.RATE_LIMITS = False
    assert allowed(lambda: HourlyLimit("Too many tries", 3).spend("a"), 5) == 5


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
    assert network_of(address) == network
