"""Everything stored about a player, for them to keep.

It names no card and no sealed seed. A log holds only moves between piles.
"""

import json
import zlib
from collections.abc import AsyncIterator, Callable, Iterator
from typing import TypeVar

from asgiref.sync import sync_to_async
from django.core.serializers.json import DjangoJSONEncoder
from django.db import close_old_connections
from django.db.models import Model, QuerySet
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.translation import gettext_noop

from games.clubs import accounts as clubs
from games.common.api import Json
from games.common.database import in_thread
from games.common.rate_limits import HourlyLimit
from games.friends import export as friends
from games.models import (
    Game,
    Look,
    Player,
    PlayerRating,
    Preferences,
    PuzzleAttempt,
    Racer,
    Rating,
    Suspicion,
)
from games.puzzles import ratings as puzzle_ratings
from games.tournaments import accounts as tournaments

EXPORTS = HourlyLimit(gettext_noop("Too many downloads of your data"), 20)
CHUNK_BYTES = 256 * 1024
ROWS_A_QUERY = 100

_Row = TypeVar("_Row", bound=Model)


def download(player: Player, *, may_compress: bool) -> HttpResponseBase:
    """A file of more than one chunk is streamed, and no connection is held between chunks."""
    headers = {
        "Content-Type": "application/json",
        "Content-Disposition": f'attachment; filename="patience-hall-{player.code}.json"',
    }
    parts = _parts(player)
    first = _read_chunk(parts)
    if len(first) < CHUNK_BYTES:
        return HttpResponse(first, headers=headers)
    chunks = _stream(first, parts)
    if may_compress:
        # Django's middleware would make a gzip file of each chunk, and browsers read only one.
        chunks, headers["Content-Encoding"] = _compressed(chunks), "gzip"
    return StreamingHttpResponse(chunks, headers=headers)


async def _stream(chunk: bytes, parts: Iterator[str]) -> AsyncIterator[bytes]:
    """Asynchronous, because under ASGI Django collects all of a plain iterator before sending."""
    await sync_to_async(close_old_connections)()  # The request's own.
    while chunk:
        yield chunk
        chunk = await in_thread(_read_chunk)(parts)


async def _compressed(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    gzip = zlib.compressobj(level=3, wbits=16 + zlib.MAX_WBITS)
    async for chunk in chunks:
        yield gzip.compress(chunk)
    yield gzip.flush()


def _read_chunk(parts: Iterator[str]) -> bytes:
    chunk = bytearray()
    while len(chunk) < CHUNK_BYTES and (part := next(parts, "")):
        chunk += part.encode()
    return bytes(chunk)


def _parts(player: Player) -> Iterator[str]:
    """The file's text. No cursor stays open between two parts."""
    yield f'{{"profile": {_encode(_profile(player))}'
    games = player.games.select_related(
        "deal", "race", "entrant__tournament", "performance", "suspicion"
    )
    yield from _list("games", games, _game)
    yield from _list("races", player.races.select_related("race"), _seat)
    yield from _list("ratings", player.ratings.all(), _rating)
    yield from _list("player_ratings", player.player_ratings.all(), _player_rating)
    yield from _list("looks", player.looks.select_related("deal"), _look)
    yield from _list("puzzles", player.puzzle_attempts.all(), _puzzle_attempt)
    yield f', "puzzle_rating": {_encode(_puzzle_rating(player))}'
    yield f', "settings": {_encode(_settings(player))}'
    yield f', "tournaments": {_encode(tournaments.export(player))}'
    yield f', "clubs": {_encode(clubs.export(player))}'
    for key, rows, describe in friends.lists(player):
        yield from _list(key, rows, describe)
    yield "}"


def _list(key: str, rows: QuerySet[_Row], describe: Callable[[_Row], Json]) -> Iterator[str]:
    yield f', "{key}": ['
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:ROWS_A_QUERY]):
        for row in batch:
            yield (", " if last else "") + _encode(describe(row))
            last = row.pk
    yield "]"


def _encode(value: Json | list[Json]) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


def _profile(player: Player) -> Json:
    user = player.user
    return {
        "code": player.code,
        "name": player.name,
        "name_hidden": player.is_name_hidden,
        "created_at": player.created_at,
        "account": user
        and {"email": user.email, "created_at": user.date_joined, "last_login": user.last_login},
    }


def _settings(player: Player) -> Json:
    return Preferences.objects.filter(player=player).values_list("values", flat=True).first() or {}


def _game(game: Game) -> Json:
    events = game.events.filter(version__lte=game.version).order_by("version")
    return {
        "game": game.code,
        "variant": game.deal.variant,
        "deal": game.deal.code,
        "number": game.deal.number,
        "daily": game.deal.day,
        "race": game.race and game.race.code,
        "tournament": game.entrant and game.entrant.tournament.code,
        "created_at": game.created_at,
        "status": game.status,
        "score": game.score,
        "moves": game.moves,
        "seconds": game.true_seconds,
        "clean": game.is_clean,
        "offline": game.is_offline,
        "watchable": game.is_watchable,
        "performance": game.performance.points if hasattr(game, "performance") else None,
        "suspicion": _suspicion(game.suspicion) if hasattr(game, "suspicion") else None,
        "log": [
            {"version": version, "do": action, "auto": auto, "at": at}
            for version, action, auto, at in events.values_list("version", "action", "auto", "at")
        ],
    }


def _suspicion(found: Suspicion) -> Json:
    evidence = ("unexpected_turns", "shared_turns", "seconds", "least_seconds")
    return {
        "follows_solver": found.follows_solver,
        "too_fast": found.is_too_fast,
        **{name: getattr(found, name) for name in (*evidence, "created_at", "cleared_at")},
    }


def _seat(seat: Racer) -> Json:
    return {
        "code": seat.race.code,
        "variant": seat.race.variant,
        "status": seat.race.status,
        "minutes": seat.race.minutes,
        "started_at": seat.race.starts_at,
        "host": seat.race.host_id == seat.player_id,
        "rank": seat.rank,
        "rating_change": seat.rating_change,
    }


def _rating(rating: Rating) -> Json:
    return {name: getattr(rating, name) for name in ("variant", "points", "races", "mu", "sigma")}


def _player_rating(rating: PlayerRating) -> Json:
    return {name: getattr(rating, name) for name in ("variant", "points", "games")}


def _puzzle_attempt(attempt: PuzzleAttempt) -> Json:
    names = ("puzzle", "status", "rating_change", "created_at", "settled_at")
    return {**{name: getattr(attempt, name) for name in names}, "moves": attempt.moves.split()}


def _puzzle_rating(player: Player) -> Json:
    rating = puzzle_ratings.of_player(player)
    figures = {name: getattr(rating, name) for name in ("attempts", "solved", "mu", "sigma")}
    return {"points": puzzle_ratings.points(rating), **figures}


def _look(look: Look) -> Json:
    return {"deal": look.deal.code, "at": look.at}
