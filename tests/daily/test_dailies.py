from datetime import date

import pytest

from games.common import periods
from games.daily import archive, dailies, streaks
from games.daily.progress import progress_on
from games.daily.result_line import daily_line
from games.engine.variants import PENTA, SIXTY_THIEVES
from games.models import PooledDeal
from games.play import starting
from tests.support.clock import utc
from tests.support.results import daily_deal, result
from tests.support.stored import log_actions, new_player

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("full_pool")]


def played(player, day, score=9, **fields):
    return result(daily_deal(day), score, player=player, at=utc(f"{day}T12:00"), **fields)


def penta_progress(player):
    today = periods.today()
    return next(each for each in progress_on(today, player.pk, today) if each.variant is PENTA)


def test_with_no_day_named_the_deal_changes_at_midnight_utc(clock, settings):
    settings.TIME_ZONE = "Pacific/Auckland"
    clock.set("2026-12-31T00:00:00")
    first = dailies.get_or_create_today(PENTA)
    assert (first.sealed, first.day) == (True, date(2026, 12, 31))
    assert dailies.get_or_create_today(SIXTY_THIEVES) != first

    clock.set("2026-12-31T23:59:59.999")
    assert dailies.get_or_create_today(PENTA) == first

    clock.set("2027-01-01T00:00:00")
    second = dailies.get_or_create_today(PENTA)
    assert second.day == date(2027, 1, 1)
    assert PooledDeal.objects.filter(variant="penta").count() == 1  # Each day took its own.


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([], (0, 0)),
        ([25], (1, 1)),
        ([23, 24, 25], (3, 3)),
        ([23, 24], (2, 2)),
        ([25, 26], (2, 2)),
        ([22, 23], (0, 2)),
        ([1, 2, 3, 4, 23, 25], (1, 4)),
    ],
)
def test_a_streak_stands_until_a_whole_day_is_missed(days, streak):
    assert streaks.of_days({date(2026, 12, day) for day in days}, date(2026, 12, 25)) == streak


def test_a_game_that_runs_past_midnight_keeps_the_streak(clock):
    player = played(new_player(), "2026-12-30").player
    clock.set("2026-12-31T23:59:00")
    game = log_actions(starting.start_or_resume(player, dailies.get_or_create_today(PENTA)), "d")
    clock.set("2027-01-01T00:01:00")
    assert penta_progress(player).streak == (2, 2)
    log_actions(game, "resign", gap=120)
    assert penta_progress(player).streak == (2, 2)


@pytest.mark.parametrize(("moved", "best"), [("2026-12-26T11:59", 1), ("2026-12-26T12:00", 0)])
def test_a_day_counts_from_its_first_move_and_not_from_opening_it(clock, moved, best):
    clock.set("2026-12-25T12:00")
    game = starting.start_or_resume(new_player(), dailies.get_or_create_today(PENTA))
    assert penta_progress(game.player).streak.best == 0
    clock.set(moved)
    log_actions(game, "d d resign", gap=100)
    assert penta_progress(game.player).streak.best == best


def test_the_archive_retries_empty_games_and_other_variants_add_nothing(clock):
    clock.set("2026-12-25T13:00")
    player = played(new_player(), "2026-12-25").player
    played(player, "2026-12-25", is_clean=False)
    played(player, "2026-12-24", score=0, moves=0)
    result(daily_deal("2026-12-24"), 9, player=player)
    result(daily_deal("2026-12-24", SIXTY_THIEVES), 9, player=player, at=utc("2026-12-24T12:00"))
    assert penta_progress(player).streak == (1, 1)


def test_the_clean_result_stands_for_the_day_even_after_a_better_retry(clock):
    clock.set("2026-12-25T13:00")
    clean = played(new_player(), "2026-12-25")
    played(clean.player, "2026-12-25", score=50, is_clean=False)
    assert penta_progress(clean.player).result == clean


def test_the_result_line_holds_totals_only(clock):
    clock.set("2026-12-25T13:00")
    earlier = played(new_player(), "2026-12-24", score=104, moves=1, is_clean=False)
    game = played(earlier.player, "2026-12-25", score=103, moves=142, seconds=332)
    for each in (earlier, game):
        each.deal.refresh_from_db()
    assert daily_line(game, "https://hall.test", periods.today()) == (
        "Penta daily, 2026-12-25\n🟩🟩🟩🟩🟩🟩🟩🟩🟩⬜ 103/104\n"
        "142 moves · 5:32 · ✦ ranked · 🔥 2 days\nhttps://hall.test/daily/2026-12-25",
        2,
    )
    lines = daily_line(earlier, "", periods.today()).text.splitlines()
    assert lines[1:3] == ["🟩" * 10 + " 104/104 🏆", "1 move · 0:10 · practice"]


def test_the_calendar_links_only_days_with_a_deal_and_skips_empty_months(clock):
    clock.set("2026-12-25T13:00")
    for day in ("2026-07-04", "2026-10-01", "2026-10-31", "2026-12-26"):
        daily_deal(day)

    def linked(month):
        return [each.day.day for week in month.weeks for each in week if each and each.has_deal]

    october = archive.month_of(date(2026, 10, 1), (), periods.today())
    assert linked(october) == [1, 31]
    assert (october.earlier, october.later) == (date(2026, 7, 4), date(2026, 12, 25))
    december = archive.month_of(date(2026, 12, 25), (), periods.today())
    assert (linked(december), december.later) == ([25], None)
