"""The daily deal: one sealed deal for each variant and UTC day."""

import math
from datetime import date, timedelta

from django.utils import timezone

from games.engine.variants import Variant
from games.models import Deal
from games.services import deals, periods


def today() -> date:
    return periods.day_of(timezone.now())


def seconds_left(day: date) -> int:
    """Until the day's deals give way to the next. Rounded up, so that a wait is never too short."""
    left = periods.start_of(day + timedelta(days=1)) - timezone.now()
    return max(0, math.ceil(left.total_seconds()))


def todays_deal(variant: Variant) -> Deal:
    """Two first requests at once get the same deal: a unique constraint decides."""
    day = today()
    found = Deal.objects.filter(variant=variant.id, day=day).first()
    if found:
        return found
    fields = deals.sealed_fields(variant)
    return Deal.objects.get_or_create(variant=variant.id, day=day, defaults=fields)[0]
