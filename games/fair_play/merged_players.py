"""What becomes of the games on a deal when a guest and an account turn out to be one person."""

from datetime import UTC, datetime
from itertools import zip_longest
from typing import NamedTuple

from games.engine.game import Status
from games.engine.notation import DRAW, RESIGN
from games.models import Deal, Game, KeptResult, Look, Player
from games.records.snapshots import HINT, MOVING_NO_CARD

_NEVER = datetime.max.replace(tzinfo=UTC)


class Outcome(NamedTuple):
    replaced: dict[Game, Game]  # Each game that is removed, and the one that goes on instead.
    resigned: list[Game]
    unclean: list[Game]
    unclean_losses: list[KeptResult]


class _Timeline(NamedTuple):
    game: Game
    began: datetime
    ended: datetime
    draws: list[datetime]  # The stock's nth card was seen no earlier than the nth of these.
    has_hint: bool
    losses: list[KeptResult]


def outcome(deal: Deal, guest: Player, account: Player) -> Outcome:
    """Changes nothing, so that the player can be asked first."""
    players = (guest, account)
    timelines = [_timeline(game) for game in Game.objects.filter(deal=deal, player__in=players)]
    # A device may hold more moves of an offline game, so that one is neither removed nor ended.
    online = [each for each in timelines if not each.game.is_offline]
    replaced = _duplicates(online, account)
    timelines = [each for each in timelines if each.game not in replaced]
    resigned = _to_resign([each.game for each in online if each.game not in replaced])
    timelines = [
        each._replace(ended=each.game.moved_at or _NEVER) if each.game in resigned else each
        for each in timelines
    ]
    look = Look.objects.filter(deal=deal, player__in=players).order_by("at").first()
    looked_at = look.at if look else _NEVER
    unclean = [game for game in _spoilt(timelines, looked_at) if game.is_clean]
    losses = [
        loss
        for each in timelines
        for loss in each.losses
        if loss.is_clean and each.game in _spoilt(_ending_at(loss, timelines), looked_at)
    ]
    return Outcome(replaced, resigned, unclean, losses)


def _ending_at(loss: KeptResult, timelines: list[_Timeline]) -> list[_Timeline]:
    return [t._replace(ended=loss.moved_at) if loss in t.losses else t for t in timelines]


def _duplicates(timelines: list[_Timeline], account: Player) -> dict[Game, Game]:
    """Games that add nothing to the other player's open game. Kept, they would only spoil it."""
    solo = [each for each in timelines if not each.game.is_in_contest]
    playing = [each for each in solo if each.ended == _NEVER]
    playing.sort(key=lambda each: (each.began == _NEVER, each.game.player_id != account.pk))
    for kept in playing:
        if found := {each.game: kept.game for each in solo if _adds_nothing(each, kept)}:
            return found
    return {}


def _adds_nothing(other: _Timeline, kept: _Timeline) -> bool:
    if other.game.player_id == kept.game.player_id or other.has_hint or other.losses:
        return False
    if _was_ahead(other, kept):
        return False
    # A first result must stand, or a bad one could be erased by logging in. So must a better one.
    return other.ended == _NEVER or (
        kept.began < other.began and other.game.score <= kept.game.score
    )


def _to_resign(games: list[Game]) -> list[Game]:
    """If both are still playing, one game could scout the stock for the other. One stays open."""
    playing = [game for game in games if game.status == Status.PLAYING]
    if len({game.player_id for game in playing}) < 2:
        return []
    return sorted(playing, key=lambda game: (game.is_in_contest, game.moves, -game.pk))[:-1]


def _spoilt(timelines: list[_Timeline], looked_at: datetime) -> list[Game]:
    if not timelines:
        return []
    first, *later = sorted(timelines, key=lambda each: (each.began, each.game.pk))
    found = [each.game for each in later if first.began != _NEVER]
    found += [each.game for each in timelines if looked_at < each.ended]
    if any(_could_help(other, first) for other in later):
        found.append(first.game)
    return list(dict.fromkeys(found))


def _timeline(game: Game) -> _Timeline:
    moves = list(game.events.exclude(action=RESIGN).order_by("version").values_list("action", "at"))
    is_open = game.deal.rules.is_open  # With no stock, a game gets ahead by its moves.
    return _Timeline(
        game,
        began=moves[0][1] if moves else _NEVER,
        ended=game.moved_at if game.moved_at and game.status != Status.PLAYING else _NEVER,
        draws=[
            at
            for action, at in moves
            if action == DRAW or (is_open and action not in MOVING_NO_CARD)
        ],
        has_hint=any(action == HINT for action, _ in moves),
        losses=list(game.kept_results.all()),
    )


def _could_help(scout: _Timeline, first: _Timeline) -> bool:
    if first.ended == _NEVER:
        return scout.began != _NEVER  # Having finished a game on a deal opens its replays.
    return _was_ahead(scout, first)


def _was_ahead(scout: _Timeline, other: _Timeline) -> bool:
    """Whether the scout was ever deeper in the stock while the other game was open."""
    rules = other.game.deal.rules
    if rules.face_down_count or rules.stock.shows_next:
        return scout.began < other.ended  # Any move may reveal a card that the other has not seen.
    pairs = zip_longest(scout.draws, other.draws, fillvalue=_NEVER)
    return any(seen < min(drawn, other.ended) for seen, drawn in pairs)
