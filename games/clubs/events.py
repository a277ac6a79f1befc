"""A club's weekly events, and the tournament that each makes at its time."""

from datetime import datetime, time
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from games.clubs import local_time, membership
from games.common import context
from games.common.errors import RefusalError
from games.models import Club, ClubEvent, Tournament
from games.models.codes import read_code

MOST_EVENTS = 14
MOST_HOURS = 7 * 24


class EventPlan(NamedTuple):
    name: str
    variant: str
    deal_count: int
    weekday: int
    time: time
    hours: int


def add(club: Club, organiser_id: int | None, plan: EventPlan) -> None:
    with membership.organised_by(club, organiser_id) as club:
        if club.events.filter(**plan._asdict()).exists():
            return
        if club.events.count() >= MOST_EVENTS:
            message = _("A club has at most %(most)s weekly events")
            raise RefusalError("full", message % {"most": MOST_EVENTS})
        due_at = local_time.next_after(context.now(), plan.weekday, plan.time, club.zone)
        club.events.create(due_at=due_at, **plan._asdict())


def remove(club: Club, organiser_id: int | None, code: str) -> None:
    """A tournament that it has already made goes on."""
    with membership.organised_by(club, organiser_id) as club:
        club.events.filter(code=read_code(code)).delete()


def reschedule(club: Club) -> None:
    """For a locked club whose time zone has changed."""
    for event in club.events.all():
        event.due_at = local_time.next_after(context.now(), event.weekday, event.time, club.zone)
        event.save(update_fields=["due_at"])


def make_due(club: Club | None = None) -> None:
    due = ClubEvent.objects.filter(due_at__lte=context.now())
    for pk in (due.filter(club=club) if club else due).values_list("pk", flat=True):
        with transaction.atomic():
            # Another server may be at it, or may have been.
            free = due.select_for_update(skip_locked=True, of=("self",)).select_related("club")
            if event := free.filter(pk=pk).first():
                _catch_up(event, context.now())


def _catch_up(event: ClubEvent, now: datetime) -> None:
    """A week that closed while the site was down is left out."""
    zone = event.club.zone
    while event.due_at <= now:
        closes_at = local_time.hours_later(event.due_at, event.hours, zone)
        if closes_at > now:
            fields = {
                name: getattr(event, name) for name in ("club", "name", "variant", "deal_count")
            }
            Tournament.objects.get_or_create(
                event=event, opens_at=event.due_at, defaults={"closes_at": closes_at, **fields}
            )
        event.due_at = local_time.next_after(event.due_at, event.weekday, event.time, zone)
    event.save(update_fields=["due_at"])
