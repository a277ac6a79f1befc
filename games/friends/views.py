"""The friends page, the page for two players, and the friends' part of a profile."""

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common.api import Json
from games.common.errors import RefusalError
from games.common.pages import page
from games.common.paging import wanted_page
from games.common.rate_limits import address_of
from games.friends import head_to_head, relations, search
from games.friends.head_to_head import Record
from games.friends.relations import LISTS
from games.models import DirectChallenge, Game, Player
from games.players import identity

_A_PAGE = 30
_RESULTS_OFFERED = 5
_MEETINGS_SHOWN = 10


@page
def friends_page(request: HttpRequest) -> HttpResponse:
    viewer, typed = identity.current_player(request.session), request.GET.get("name", "")
    wanted = request.GET.get("list", "").strip().lower()
    shown = wanted if wanted in LISTS else "following"
    values: Json = {"typed": typed, "shown": shown, "counts": dict.fromkeys(LISTS, 0)}
    if typed.strip():
        try:
            search.SEARCHES.spend(viewer.pk if viewer else address_of(request))
            values["found"] = _rows(viewer, search.by_name(typed, viewer))
        except RefusalError as refusal:
            values["error"] = refusal.message
    elif viewer:
        values["suggested"] = _rows(viewer, search.played_with(viewer))
    if viewer:
        listed = Paginator(LISTS[shown](viewer), _A_PAGE).get_page(wanted_page(request))
        counts = {name: group(viewer).count() for name, group in LISTS.items()}
        values |= {"page": listed, "rows": _rows(viewer, list(listed)), "counts": counts}
    return render(request, "friends/friends.html", values)


@page
def friend_page(request: HttpRequest, code: str) -> HttpResponse:
    other, viewer = relations.find(code), identity.current_player(request.session)
    if other == viewer:
        return redirect("friends")
    relation, record = _rows(viewer, [other])[0]
    offered = _results_to_send(viewer, other) if viewer else []
    last_played = offered[0].deal.variant if offered else ""
    values = {
        "other": other,
        "relation": relation,
        "record": record,
        "meetings": record.meetings[:_MEETINGS_SHOWN],
        "results": offered,
        "chosen": request.GET.get("variant", "").strip().lower() or last_played,
    }
    return render(request, "friends/friend.html", values)


def profile_context(request: HttpRequest, subject: Player) -> Json:
    """What `friends/on_profile.html` needs. It shows nothing on the viewer's own profile."""
    viewer = identity.current_player(request.session)
    if subject == viewer or subject.is_deleted:
        return {}
    relation, record = _rows(viewer, [subject])[0]
    return {"relation": relation, "head_to_head": record}


def _rows(viewer: Player | None, others: list[Player]) -> list[tuple[relations.Relation, Record]]:
    records = head_to_head.records(viewer, others) if viewer else [Record([])] * len(others)
    return list(zip(relations.towards(viewer, others), records, strict=True))


def _results_to_send(viewer: Player, other: Player) -> list[Game]:
    """The viewer's latest, on deals that the other has not challenged them on or answered."""
    sent = DirectChallenge.objects.filter(game=OuterRef("pk"), receiver=other)
    games = viewer.games.results().filter(head_to_head.shown_games(other)).exclude(challenger=other)
    answers = other.games.filter(deal=OuterRef("deal"), challenger=viewer)
    offered = games.exclude(Exists(answers)).annotate(is_sent=Exists(sent)).select_related("deal")
    return list(offered.order_by("-pk")[:_RESULTS_OFFERED])
