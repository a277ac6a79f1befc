"""The daily deal: one sealed, winnable deal for each calendar day and game with a daily."""

from collections.abc import Callable
from datetime import date
from functools import partial

from django.db import IntegrityError
from django.utils.translation import gettext as _

from games.common import game_lists, periods
from games.common.api import Json, text_field
from games.common.errors import RefusalError
from games.daily import archive
from games.deals import pool
from games.engine.errors import MalformedInputError
from games.engine.variants import Variant
from games.models import Deal, PooledDeal
from games.records import open_days


def require_daily(variant: Variant) -> None:
    if not variant.has_daily:
        names = ", ".join(each.title for each in game_lists.daily_games())
        message = _("%(game)s has no daily deal. These games do: %(games)s")
        raise MalformedInputError(message % {"game": variant.title, "games": names})


def requested(variant: Variant, body: Json) -> Callable[[], Deal | None]:
    """Checks a request for a daily deal now. The deal is made when the result is called."""
    require_daily(variant)
    if body.get("day") is None:
        return partial(get_or_create_today, variant)
    day = archive.read_day(text_field(body, "day"))
    if day < open_days.oldest() and not Deal.objects.filter(variant=variant.id, day=day).exists():
        raise RefusalError("not_found", _(archive.NO_DEAL))
    return partial(get_or_create, variant, day)


def get_or_create_today(variant: Variant) -> Deal | None:
    """For callers that name no day, it is the UTC day."""
    return get_or_create(variant, periods.today())


def to_show(variant: Variant, day: date) -> Deal | None:
    """For a page that lists every daily. It starts no search in a game that waits to be asked."""
    if variant.prefills_pool or PooledDeal.objects.filter(variant=variant.id).exists():
        return get_or_create(variant, day)
    return Deal.objects.filter(variant=variant.id, day=day).first()


def get_or_create(variant: Variant, day: date) -> Deal | None:
    """None while a winnable deal is being found."""
    made = Deal.objects.filter(variant=variant.id, day=day)
    try:
        return made.first() or pool.take(variant, day)
    except IntegrityError:  # A constraint gives two first requests one deal.
        return made.get()
