"""Clubs as JSON."""

from django.http import HttpRequest
from django.utils.translation import gettext_noop

from games.clubs import events, local_time, membership, seasons
from games.clubs.events import EventPlan
from games.common.api import (
    Json,
    flag_field,
    json_endpoint,
    read_body,
    text_field,
    whole_number_field,
)
from games.common.rate_limits import HourlyLimit
from games.engine.variants import find_variant
from games.models import Club, ClubEvent
from games.players import identity, names
from games.tournaments import api as tournaments
from games.tournaments import hosting, listing

NEW_CLUBS = HourlyLimit(gettext_noop("Too many new clubs"), 30)


@json_endpoint("POST")
def create(request: HttpRequest) -> Json:
    name, zone, is_private = _read_settings(read_body(request))
    organiser = identity.get_or_create_player(request)
    NEW_CLUBS.spend(organiser.pk)
    return _show(request, membership.get_or_create(organiser, name, zone, is_private=is_private))


@json_endpoint("POST")
def join(request: HttpRequest, code: str) -> Json:
    found = membership.find_by_link(code)
    if identity.current_player(request.session) is None:
        membership.require_room(found)  # Before a guest is made for nothing.
    return _show(request, membership.join(code, identity.get_or_create_player(request)))


@json_endpoint("GET", "POST")
def club(request: HttpRequest, code: str) -> Json:
    found, viewer_id = _find(request, code)
    if request.method == "POST":
        with membership.organised_by(found, viewer_id) as found:
            old = {"name": found.name, "time_zone": found.time_zone, "private": found.is_private}
            found.name, found.time_zone, found.is_private = _read_settings(old | read_body(request))
            if found.time_zone != old["time_zone"]:
                events.reschedule(found)
    return _show(request, found)


@json_endpoint("POST")
def leave(request: HttpRequest, code: str) -> Json:
    membership.leave(*_find(request, code))
    return {}


@json_endpoint("POST")
def remove_member(request: HttpRequest, code: str) -> Json:
    found, viewer_id = _find(request, code)
    membership.remove(found, viewer_id, text_field(read_body(request), "profile"))
    return _show(request, found)


@json_endpoint("POST")
def hand_over(request: HttpRequest, code: str) -> Json:
    found, viewer_id = _find(request, code)
    membership.hand_over(found, viewer_id, text_field(read_body(request), "profile"))
    return _show(request, found)


@json_endpoint("POST")
def renew_link(request: HttpRequest, code: str) -> Json:
    found, viewer_id = _find(request, code)
    membership.renew_link(found, viewer_id)
    return _show(request, found)


@json_endpoint("POST")
def add_event(request: HttpRequest, code: str) -> Json:
    (found, viewer_id), body = _find(request, code), read_body(request)
    plan = EventPlan(
        names.tidy_title(text_field(body, "name")),
        find_variant(text_field(body, "variant")).id,
        whole_number_field(body, "deals", 1, hosting.MOST_DEALS),
        whole_number_field(body, "weekday", 0, 6),
        local_time.read_time(text_field(body, "time")),
        whole_number_field(body, "hours", 1, events.MOST_HOURS),
    )
    events.add(found, viewer_id, plan)
    return _show(request, found)


@json_endpoint("POST")
def remove_event(request: HttpRequest, code: str) -> Json:
    found, viewer_id = _find(request, code)
    events.remove(found, viewer_id, text_field(read_body(request), "event"))
    return _show(request, found)


@json_endpoint("POST")
def add_tournament(request: HttpRequest, code: str) -> Json:
    found, viewer_id = _find(request, code)
    membership.require_organiser(found, viewer_id)
    return tournaments.create_from(request, read_body(request), found)


def _find(request: HttpRequest, code: str) -> tuple[Club, int | None]:
    viewer_id = identity.player_id(request.session)
    return membership.find(code, viewer_id), viewer_id


def _read_settings(body: Json) -> tuple[str, str, bool]:
    return (
        names.tidy_title(text_field(body, "name")),
        local_time.read_zone(text_field(body, "time_zone")),
        flag_field(body, "private", default=True),
    )


def _show(request: HttpRequest, found: Club) -> Json:
    viewer_id = identity.player_id(request.session)
    found.refresh_from_db()
    events.make_due(found)
    season = seasons.read_season(
        found, request.GET.get("season", "") if request.method == "GET" else ""
    )
    members = [each.player for each in found.members.select_related("player").order_by("pk")]
    current, past = listing.of_club(found.pk, viewer_id)
    return {
        "code": found.code,
        "name": found.name,
        "time_zone": found.time_zone,
        "private": found.is_private,
        "join_code": found.join_code if membership.is_member(found, viewer_id) else None,
        "members": [
            {
                "player": each.shown_name,
                "profile": each.code,
                "organiser": each.pk == found.organiser_id,
            }
            for each in members
        ],
        "events": [_event_view(each) for each in found.events.order_by("due_at", "pk")],
        "tournaments": [each.code for each in (*current, *past)],
        "season": str(season),
        "table": [
            {**row._asdict(), "player": row.player.shown_name}
            for row in seasons.table(found, season)
        ],
    }


def _event_view(event: ClubEvent) -> Json:
    return {
        "code": event.code,
        "name": event.name,
        "variant": event.variant,
        "deals": event.deal_count,
        "weekday": event.weekday,
        "time": f"{event.time:%H:%M}",
        "hours": event.hours,
        "next_at": event.due_at.timestamp(),
    }
