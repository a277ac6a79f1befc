"""A daily deal is open for as long as it is that day anywhere on earth, which is 50 hours."""

from datetime import date, datetime, timedelta

from django.utils.translation import ngettext

from games.common import context, periods
from games.models import Deal

# The time zones in which a day comes first and last.
FIRST_OFFSET, LAST_OFFSET = timedelta(hours=14), timedelta(hours=-12)


def today_at(offset: timedelta) -> date:
    """The date where clocks are this far ahead of UTC."""
    return periods.day_of(context.now() + offset)


def oldest() -> date:
    return today_at(LAST_OFFSET)


def newest() -> date:
    return today_at(FIRST_OFFSET)


def closes_at(day: date) -> datetime:
    return periods.start_of(day + timedelta(days=1)) - LAST_OFFSET


def open_until(deal: Deal) -> datetime | None:
    """None unless the deal is a daily that has not closed."""
    return closes_at(deal.day) if deal.day and deal.day >= oldest() else None


def is_late(day: date | None, moment: datetime | None) -> bool:
    """Whether this is a daily's day, and the moment came after it had closed."""
    return day is not None and moment is not None and moment >= closes_at(day)


def time_until(moment: datetime) -> str:
    """For a sentence. It is rounded up, so that a wait is never too short."""
    minutes = max(1, -((context.now() - moment) // timedelta(minutes=1)))
    if minutes <= 90:
        return ngettext("%(count)s minute", "%(count)s minutes", minutes) % {"count": minutes}
    hours = -(-minutes // 60)
    return ngettext("%(count)s hour", "%(count)s hours", hours) % {"count": hours}
