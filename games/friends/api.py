"""The API for finding, following, blocking, challenging and inviting players."""

from collections.abc import Callable

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.common.api import Json, flag_field, json_endpoint, read_body, text_field
from games.common.errors import RefusalError
from games.common.rate_limits import address_of
from games.fair_play import access
from games.friends import head_to_head, relations, search, sending
from games.models import Game, Player, Reaction
from games.players import identity
from games.records import lookups

_INVITATIONS = {
    "race": sending.invite_to_race,
    "tournament": sending.invite_to_tournament,
    "club": sending.invite_to_club,
}


@json_endpoint("GET")
def find_players(request: HttpRequest) -> Json:
    viewer = identity.current_player(request.session)
    search.SEARCHES.spend(viewer.pk if viewer else address_of(request))
    return {"players": _listing(viewer, search.by_name(request.GET.get("name", ""), viewer))}


@json_endpoint("GET")
def friends(request: HttpRequest) -> Json:
    viewer = identity.current_player(request.session)
    return {
        name: _listing(viewer, list(group(viewer)[: relations.MOST_FOLLOWS])) if viewer else []
        for name, group in relations.LISTS.items()
    }


@json_endpoint("POST")
def follow(request: HttpRequest, code: str) -> Json:
    wanted = flag_field(read_body(request), "follow")
    return _change(request, code, relations.follow if wanted else relations.unfollow)


@json_endpoint("POST")
def block(request: HttpRequest, code: str) -> Json:
    wanted = flag_field(read_body(request), "block")
    return _change(request, code, relations.block if wanted else relations.unblock)


@json_endpoint("GET")
def record(request: HttpRequest, code: str) -> Json:
    other, viewer = relations.find(code), identity.current_player(request.session)
    found = head_to_head.records(viewer, [other])[0] if viewer else head_to_head.Record([])
    return found.as_json()


@json_endpoint("POST")
def challenge(request: HttpRequest, code: str) -> Json:
    other, game = relations.find(code), lookups.find_game(text_field(read_body(request), "game"))
    return {"sent": sending.challenge(_sender(request), other, game)}


@json_endpoint("POST")
def invite(request: HttpRequest, code: str) -> Json:
    other, body = relations.find(code), read_body(request)
    given = [name for name in _INVITATIONS if name in body]
    if len(given) != 1:
        raise RefusalError("malformed", _('Give the code of one "race", "tournament" or "club"'))
    to = text_field(body, given[0])
    _INVITATIONS[given[0]](identity.get_or_create_player(request), other, to)
    return {"sent": True}


@json_endpoint("POST")
def react(request: HttpRequest, code: str) -> Json:
    other, body = relations.find(code), read_body(request)
    phrase = "_".join(text_field(body, "reaction").lower().split())
    if phrase not in Reaction.Phrase.values:
        message = _('"reaction" is one of %(choices)s')
        raise RefusalError("malformed", message % {"choices": ", ".join(Reaction.Phrase.values)})
    deal = lookups.find_deal(text_field(body, "deal"))
    return {"reaction": sending.react(_sender(request), other, deal, Reaction.Phrase(phrase))}


@json_endpoint("GET")
def game_friends(request: HttpRequest, code: str) -> Json:
    """For its own player: whose challenge a game answers, and to whom it was sent."""
    game, viewer = lookups.find_game(code), _sender(request)
    access.require_owner(game, viewer.pk)
    answered = relations.people().filter(pk=game.challenger_id or 0)
    rival = answered.exclude(pk__in=viewer.blocks.values("blocked")).first()
    reactions = viewer.reactions.filter(receiver=rival, deal=game.deal)
    receivers = relations.people().filter(pk__in=game.sent_to.values("receiver"))
    return {
        "deal": game.deal.code,
        "variant": game.deal.variant,
        "challenger": rival and _listing(viewer, [rival])[0],
        "reaction": reactions.values_list("phrase", flat=True).first(),
        "sent_to": _listing(viewer, list(receivers.order_by("pk"))),
        "has_result": game.is_result,
        "can_send": _can_send(game, viewer),
    }


def _can_send(game: Game, viewer: Player) -> bool:
    has_friends = relations.followed_by(viewer).exists() or viewer.followers.exists()
    return has_friends and game.is_result and not access.to_deal(game.deal).is_denied


def _change(request: HttpRequest, code: str, change: Callable[[Player, Player], None]) -> Json:
    other = relations.find(code)  # Before a guest is made for nothing.
    player = identity.get_or_create_player(request)
    relations.CHANGES.spend(player.pk)
    change(player, other)
    return _listing(player, [other])[0]


def _sender(request: HttpRequest) -> Player:
    if player := identity.current_player(request.session):
        return player
    raise RefusalError("forbidden", _("Play a game or log in first"))


def _listing(viewer: Player | None, players: list[Player]) -> list[Json]:
    return [each.as_json() for each in relations.towards(viewer, players)]
