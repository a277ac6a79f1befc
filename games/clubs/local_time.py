"""Weekly times on a club's own clocks."""

import re
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils.translation import gettext as _

from games.common.errors import RefusalError

_WORD_FOR_HOURS = re.compile(r"(uhr|heures?|horas?|hrs?|h)\.?")
_HALF_OF_DAY = re.compile(r"([ap])\.?m\.?$")


@cache
def zone_names() -> dict[str, str]:
    """Each zone's name, by that name in lower case."""
    names = sorted(available_timezones() - {"Factory", "localtime"})
    return {name.lower(): name for name in names}


def read_zone(typed: str) -> str:
    if name := zone_names().get("_".join(typed.lower().split())):
        return name
    raise RefusalError("malformed", _("There is no such time zone. One example is Europe/London"))


def read_time(typed: str) -> time:
    """As people write it in any of the site's languages: "19.30", "19h30", "19 Uhr" or "7 p.m."."""
    text = _WORD_FOR_HOURS.sub("h", "".join(typed.lower().split()))
    text = re.sub("[.,]", ":", _HALF_OF_DAY.sub(r"\1m", text))
    for pattern in ("%H:%M", "%H:%M:00", "%H:%Mh", "%Hh%M", "%Hh", "%I:%M%p", "%I%p"):
        try:
            return datetime.strptime(text, pattern).time()
        except ValueError:
            continue
    raise RefusalError("malformed", _("A time of day looks like 19:30"))


def next_after(moment: datetime, weekday: int, at: time, zone: ZoneInfo) -> datetime:
    """A time that the clocks skip comes that much later. Of one that they repeat, the first."""
    today = moment.astimezone(zone).date()
    day = today + timedelta(days=(weekday - today.weekday()) % 7)
    candidates = (datetime.combine(day + timedelta(weeks=n), at, zone) for n in (0, 1))
    return next(utc for each in candidates if (utc := each.astimezone(UTC)) > moment)


def hours_later(moment: datetime, hours: int, zone: ZoneInfo) -> datetime:
    """By the clocks, so that an event which lasts a week closes as the next one opens."""
    return (moment.astimezone(zone) + timedelta(hours=hours)).astimezone(UTC)
