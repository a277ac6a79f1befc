"""The daily deal: one sealed, winnable deal for each variant and calendar day."""

from collections.abc import Callable
from datetime import date
from functools import partial

from django.db import IntegrityError

from games.common import periods
from games.common.api import Json, text_field
from games.common.errors import RefusalError
from games.daily import archive
from games.deals import pool
from games.engine.variants import Variant
from games.models import Deal
from games.records import open_days


def requested(variant: Variant, body: Json) -> Callable[[], Deal | None]:
    """Checks a request for a daily deal now. The deal is made when the result is called."""
    if body.get("day") is None:
        return partial(get_or_create_today, variant)
    day = archive.read_day(text_field(body, "day"))
    if day < open_days.oldest() and not Deal.objects.filter(variant=variant.id, day=day).exists():
        raise RefusalError("not_found", archive.NO_DEAL)
    return partial(get_or_create, variant, day)


def get_or_create_today(variant: Variant) -> Deal | None:
    """For callers that name no day, it is the UTC day."""
    return get_or_create(variant, periods.today())


def get_or_create(variant: Variant, day: date) -> Deal | None:
    """None while a winnable deal is being found."""
    made = Deal.objects.filter(variant=variant.id, day=day)
    try:
        return made.first() or pool.take(variant, day)
    except IntegrityError:  # A constraint gives two first requests one deal.
        return made.get()
