"""Trying again from a move: a new game on the same deal, whose log starts as a copy."""

from datetime import timedelta
from itertools import islice

from django.db import transaction
from django.utils.translation import gettext as _

from games.common import context
from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import access, clean
from games.models import Event, Game
from games.play import move_log
from games.records import lookups, snapshots
from games.records.snapshots import Entry

MAX_EVENTS = 2_000  # They are copied in one transaction, which others' moves may have to wait for.


def start(original: Game, version: int) -> Game:
    access.require_playable(original.deal)
    if original.status == Status.PLAYING:
        raise RefusalError("illegal", _("This game is still in play. Use undo"))
    most = min(original.version - 1, MAX_EVENTS)
    if not 0 <= version <= most:
        raise RefusalError(
            "malformed", _('"version" is a number from 0 to %(most)s') % {"most": most}
        )
    history = list(islice(snapshots.history(snapshots.opening(original)), version))
    if history and history[-1].game.status is not Status.PLAYING:
        raise RefusalError("illegal", _("The game had ended at that point"))

    # The copy's clock shows the time that the original had taken.
    began = context.now() - timedelta(milliseconds=history[-1].milliseconds if history else 0)
    entries = [
        each.last._replace(
            command_id=f"{original.code}-{each.version}",
            at=began + timedelta(milliseconds=each.milliseconds),
        )
        for each in history
        if each.last
    ]
    with transaction.atomic():
        lookups.lock_player(original.player_id)  # So that two requests at once share one game.
        return _untouched_copy(original, entries) or _copy(original, entries)


def _untouched_copy(original: Game, entries: list[Entry]) -> Game | None:
    games = snapshots.records().filter(
        player=original.player_id, deal=original.deal, status=Status.PLAYING, version=len(entries)
    )
    return (games.filter(events__command_id=entries[-1].command_id) if entries else games).first()


def _copy(original: Game, entries: list[Entry]) -> Game:
    player, deal = original.player, original.deal
    is_clean = not entries and clean.starts_clean(player, deal)
    is_offline = original.is_offline and bool(entries)  # Copied offline moves have no true times.
    record = Game.objects.create(player=player, deal=deal, is_clean=is_clean, is_offline=is_offline)
    snapshot, events = snapshots.opening(record), []
    for entry in entries:
        snapshot = snapshot.after(entry)
        events.append(Event(game=record, version=snapshot.version, **entry._asdict()))
    if events:
        Event.objects.bulk_create(events[:-1])
        move_log.append([snapshot])  # This also brings the game's row up to date.
    return record
