"""The inbox, as a page and as JSON. Reading it changes nothing: a POST marks notices as read."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.common.api import Json, json_endpoint, read_body
from games.common.errors import RefusalError
from games.common.pages import page
from games.common.paging import wanted_page
from games.inbox import items, notices
from games.players import identity

_A_PAGE = 30
_LARGEST_ID = 2**63 - 1


@page
def inbox_page(request: HttpRequest) -> HttpResponse:
    values: Json = {}
    if player := identity.current_player(request.session):
        # First, so that a notice which arrives meanwhile is not marked as read unseen.
        newest = player.notices.order_by("pk").values_list("pk", flat=True).last()
        shown = Paginator(items.notices_of(player), _A_PAGE).get_page(wanted_page(request))
        values |= {"page": shown, "items": items.describe(player, list(shown)), "newest": newest}
    return render(request, "inbox/inbox.html", values)


@json_endpoint("GET")
def inbox(request: HttpRequest) -> Json:
    player = identity.current_player(request.session)
    found = items.describe(player, list(items.notices_of(player))) if player else []
    unread = sum(not item.notice.is_read for item in found)
    return {"items": [item.as_json() for item in found], "unread": unread}


@json_endpoint("POST")
def mark_read(request: HttpRequest) -> Json:
    through = read_body(request).get("through", _LARGEST_ID)
    if type(through) is not int or not 0 <= through <= _LARGEST_ID:
        raise RefusalError("malformed", _('"through" is the id of the newest item that was read'))
    if player := identity.current_player(request.session):
        notices.mark_read(player, through)
    return {"unread": player.notices.unread().count() if player else 0}
