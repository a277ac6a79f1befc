"""The daily deal: one sealed, winnable deal for each variant and UTC day."""

import math
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from django.db import IntegrityError

from games.common import context, periods
from games.common.api import Json
from games.deals import pool
from games.engine.variants import Variant
from games.models import Deal


def seconds_left(day: date) -> int:
    """Until the day's deals give way to the next. Rounded up, so that a wait is never too short."""
    left = periods.start_of(day + timedelta(days=1)) - context.now()
    return max(0, math.ceil(left.total_seconds()))


def requested(variant: Variant, body: Json) -> Callable[[], Deal | None]:
    """Checks a request for a daily deal now. The deal is made when the result is called."""
    return partial(get_or_create_today, variant)


def get_or_create_today(variant: Variant) -> Deal | None:
    """None while a winnable deal is being found. A constraint gives two first requests one deal."""
    day = periods.today()
    made = Deal.objects.filter(variant=variant.id, day=day)
    try:
        return made.first() or pool.take(variant, day)
    except IntegrityError:
        return made.get()
