"""Which games on a deal stay clean when a guest and an account turn out to be one person."""

from collections.abc import Collection
from datetime import UTC, datetime
from itertools import zip_longest
from typing import NamedTuple

from games.engine.game import Status
from games.engine.notation import DRAW, RESIGN
from games.fair_play import clean
from games.models import Deal, Game, Look, Player

_NEVER = datetime.max.replace(tzinfo=UTC)


class _Timeline(NamedTuple):
    game: Game
    began: datetime
    ended: datetime
    draws: list[datetime]  # The stock's nth card was seen no earlier than the nth of these.


def games_to_resign(deal: Deal, players: Collection[Player]) -> list[Game]:
    """If both are still playing, one game could scout the stock for the other. One stays open."""
    playing = Game.objects.filter(deal=deal, player__in=players, status=Status.PLAYING)
    if len({game.player_id for game in playing}) < 2:
        return []
    return sorted(playing, key=lambda game: (game.race_id is not None, game.moves, -game.pk))[:-1]


def update_clean_marks(deal: Deal, players: Collection[Player]) -> None:
    """Also keeps only their first look at the deal."""
    looks = list(Look.objects.filter(deal=deal, player__in=players).order_by("at"))
    if games := list(Game.objects.filter(deal=deal, player__in=players)):
        clean.mark_unclean(_no_longer_clean(games, looks[0].at if looks else None))
    for look in looks[1:]:
        look.delete()


def _no_longer_clean(games: list[Game], looked_at: datetime | None) -> list[Game]:
    timelines = sorted(map(_timeline, games), key=lambda each: (each.began, each.game.pk))
    first, *later = timelines
    found = [each.game for each in later if first.began != _NEVER]
    found += [each.game for each in timelines if looked_at and looked_at < each.ended]
    if any(_could_help(other, first) for other in later):
        found.append(first.game)
    return [game for game in dict.fromkeys(found) if game.is_clean]


def _timeline(game: Game) -> _Timeline:
    moves = list(game.events.exclude(action=RESIGN).order_by("version").values_list("action", "at"))
    return _Timeline(
        game,
        began=moves[0][1] if moves else _NEVER,
        ended=game.moved_at if game.moved_at and game.status != Status.PLAYING else _NEVER,
        draws=[at for action, at in moves if action == DRAW],
    )


def _could_help(scout: _Timeline, first: _Timeline) -> bool:
    if first.ended == _NEVER:
        return scout.began != _NEVER  # Having finished a game on a deal opens its replays.
    # Was the scout ever deeper in the stock while the first game was open?
    pairs = zip_longest(scout.draws, first.draws, fillvalue=_NEVER)
    return any(seen < min(drawn, first.ended) for seen, drawn in pairs)
