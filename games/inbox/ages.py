"""How long ago a notice came, in words."""

from datetime import datetime, timedelta
from typing import Any

from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import npgettext_lazy

from games.common import context

# Django's own units stand alone, but German needs another case here: "3 Tage", "vor 3 Tagen".
_UNITS: dict[str, Any] = {
    "year": npgettext_lazy("time ago", "%(num)s year", "%(num)s years", "num"),
    "month": npgettext_lazy("time ago", "%(num)s month", "%(num)s months", "num"),
    "week": npgettext_lazy("time ago", "%(num)s week", "%(num)s weeks", "num"),
    "day": npgettext_lazy("time ago", "%(num)s day", "%(num)s days", "num"),
    "hour": npgettext_lazy("time ago", "%(num)s hour", "%(num)s hours", "num"),
    "minute": npgettext_lazy("time ago", "%(num)s minute", "%(num)s minutes", "num"),
}


def age_of(moment: datetime) -> str:
    now = context.now()
    if now - moment < timedelta(minutes=1):
        return _("Just now")
    # Translators: The time is made of the messages in the context "time ago".
    return _("%(time)s ago") % {"time": timesince(moment, now, time_strings=_UNITS)}
