"""Stores a game that was played offline. However often its key is sent, there is one game.

Unique constraints decide every conflict: the key's between two uploads, and the log's between an
upload and a move on a socket. The loser reads the game again.
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.common import changes, context
from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import access, clean
from games.models import Deal, Event, Game, Player
from games.offline.logs import Action
from games.play import move_log
from games.records import lookups, replay_limit, snapshots
from games.records.snapshots import MOVING_NO_CARD, Entry, Snapshot

_TRIES = 3


def store(
    player: Player, deal: Deal, key: str, actions: Sequence[Action], address: str
) -> Snapshot:
    """Adds whatever the stored game lacks, all or nothing. `logs.check` has passed the actions."""
    for _try in range(_TRIES):
        with suppress(IntegrityError):
            stored, known = _read(player, deal, key, address)
            if stored.record.deal != deal or any(map(Action.__ne__, known, actions)):
                break
            return _extend(stored, actions[len(known) :])
    raise RefusalError("stale", _("This game went on in another way, perhaps in another tab"))


def _read(player: Player, deal: Deal, key: str, address: str) -> tuple[Snapshot, list[Action]]:
    """The key's game, which is unsaved if it is new, and its actions as a device logs them."""
    record = snapshots.records().filter(upload_key=key).first()
    if record is None:
        new = Game(player=player, deal=deal, upload_key=key, is_offline=True, is_clean=False)
        return snapshots.opening(new), []
    access.require_owner(record, player.pk)
    replay_limit.count_replay(record, address)
    stored, known = snapshots.opening(record), []
    for stored in snapshots.history(stored):  # noqa: B020
        assert stored.last is not None
        if stored.last.action not in MOVING_NO_CARD:
            known.append(Action(stored.last.action, stored.last.auto))
    return stored, known


def _extend(stored: Snapshot, actions: Sequence[Action]) -> Snapshot:
    record, end, events = stored.record, stored, []
    if record.pk and not actions:
        return stored
    # The slow work comes before the transaction, because others' moves may have to wait for that.
    batch, now = secrets.token_hex(4), context.now()
    for action in actions:
        entry = Entry(f"offline-{batch}-{end.version}", action.text, action.auto, now)
        end = end.after(entry)
        events.append(Event(game=record, version=end.version, **entry._asdict()))
    was_lost, has_ended = stored.game.status is Status.LOST, end.game.status is not Status.PLAYING

    with transaction.atomic():
        lookups.lock_player(record.player_id)
        if record.pk is None:
            clean.give_up(record.player_id, record.deal)  # The device held all of its cards.
            record.save()
        if was_lost:
            end = clean.prepare_reopening(stored, end)
        if events:
            Event.objects.bulk_create(events[:-1])
            if move_log.append([end]) != [True]:  # This also brings the game's row up to date.
                raise IntegrityError("Another move got in first")
        changes.publish("game", record.code)
        if was_lost or has_ended:
            changes.publish("deal", record.deal.code)
    return end
