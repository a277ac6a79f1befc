"""A visitor's own calendar day. A script gives their offset from UTC, and the server the time."""

import re
from datetime import date, timedelta

from django.http import HttpRequest

from games.records import open_days

COOKIE = "patience_utc_offset"  # In minutes ahead of UTC. Set by `js/daily/own_day.js`.


def offset_of(request: HttpRequest) -> timedelta:
    """Without a readable cookie, that of UTC."""
    text = request.COOKIES.get(COOKIE, "")
    offset = timedelta(minutes=int(text) if re.fullmatch(r"-?[0-9]{1,4}", text) else 0)
    return min(max(offset, open_days.LAST_OFFSET), open_days.FIRST_OFFSET)


def today_of(request: HttpRequest) -> date:
    return open_days.today_at(offset_of(request))
