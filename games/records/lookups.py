"""Finding rows by the codes in their links, and locking a player."""

from typing import TypeVar

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.errors import RefusalError
from games.engine.game import Status
from games.models import Deal, Game, Player, Race, Tournament
from games.models.codes import read_code
from games.records import snapshots

_Row = TypeVar("_Row", Deal, Game, Player, Race, Tournament)
_MISSING = {
    Deal: gettext_noop("There is no such deal. Check that the link is whole"),
    Game: gettext_noop("There is no such game. Check that the link is whole"),
    Player: gettext_noop("There is no such player. Check that the link is whole"),
    Race: gettext_noop("There is no such race. Check that the link is whole"),
    Tournament: gettext_noop("There is no such tournament. Check that the link is whole"),
}


def find_deal(code: str) -> Deal:
    return _find(Deal.objects.all(), code)


def find_game(code: str) -> Game:
    return _find(snapshots.records(), code)


def find_player(code: str) -> Player:
    return _find(Player.objects.filter(computer=None), code)


def find_race(code: str) -> Race:
    return _find(Race.objects.all(), code)


def find_tournament(code: str, viewer_id: int | None) -> Tournament:
    return _find(Tournament.objects.visible_to(viewer_id).select_related("club"), code)


def unfinished_games(player: Player) -> QuerySet[Game]:
    """Latest first."""
    games = Game.objects.filter(player=player, status=Status.PLAYING).select_related("deal")
    return games.order_by(F("moved_at").desc(nulls_last=True), "-pk")


def lock_player(player_id: int) -> Player:
    """Locks the row until the transaction ends. Another tab may just have deleted or merged it."""
    player = Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()
    if player is None:
        raise RefusalError("forbidden", _("This player no longer exists. Reload the page"))
    return player


def _find(rows: QuerySet[_Row], code: str) -> _Row:
    if found := rows.filter(code=read_code(code)).first():
        return found
    raise RefusalError("not_found", _(_MISSING[rows.model]))
