"""Earlier daily deals, by date. A day on which nobody asked for one has none."""

import calendar
import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.errors import RefusalError
from games.engine.variants import VARIANTS
from games.models import Deal
from games.records import open_days

NO_DEAL = gettext_noop("No daily deal was dealt on that day")


class CalendarDay(NamedTuple):
    day: date
    has_deal: bool
    is_played: bool


class Month(NamedTuple):
    weeks: list[list[CalendarDay | None]]  # Monday first. None pads the first and the last.
    earlier: date | None  # The nearest days with a deal, in other months.
    later: date | None


def read_day(text: str) -> date:
    day = None
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            day = date.fromisoformat(text)
    if day is None:
        raise RefusalError("not_found", _("That is not a date. Write it as year-month-day"))
    if day > open_days.newest():
        raise RefusalError("not_found", _("That day has not come yet"))
    return day


def deals_of(day: date) -> dict[str, Deal]:
    """By variant."""
    found = {deal.variant: deal for deal in _dailies().filter(day=day)}
    if not found:
        raise RefusalError("not_found", _(NO_DEAL))
    return found


def month_of(day: date, played: Collection[date], today: date) -> Month:
    first = day.replace(day=1)
    last = day.replace(day=calendar.monthrange(day.year, day.month)[1])
    days = _dailies().values_list("day", flat=True)
    dealt = {today, *days.filter(day__range=(first, min(last, today)))}

    def calendar_day(number: int) -> CalendarDay:
        each = day.replace(day=number)
        return CalendarDay(each, each in dealt, each in played)

    weeks = calendar.Calendar().monthdayscalendar(day.year, day.month)
    later = days.filter(day__gt=last, day__lt=today).order_by("day")
    return Month(
        [[calendar_day(number) if number else None for number in week] for week in weeks],
        days.filter(day__lt=first).order_by("-day").first(),
        (later.first() or today) if last < today else None,
    )


def _dailies() -> QuerySet[Deal]:
    return Deal.objects.filter(variant__in=VARIANTS)  # The index on days begins with the variant.
