"""The daily deal: one sealed deal for each variant and UTC day."""

from datetime import date

from django.utils import timezone

from games.engine.variants import Variant
from games.models import Deal
from games.services import deals


def today() -> date:
    return timezone.now().date()


def todays_deal(variant: Variant) -> Deal:
    """Two first requests at once get the same deal: a unique constraint decides."""
    day = today()
    found = Deal.objects.filter(variant=variant.id, day=day).first()
    if found:
        return found
    fields = deals.sealed_fields(variant)
    return Deal.objects.get_or_create(variant=variant.id, day=day, defaults=fields)[0]
