import pytest

from games.live.commands import MAX_EVENTS
from games.live.writer import MAX_BATCH
from games.models import Event, Game
from games.play import move_log
from games.records import snapshots
from tests.support.stored import begin, log_actions, proposal

pytestmark = pytest.mark.django_db


def test_a_conflict_in_a_batch_fails_only_its_own_command():
    openings = [snapshots.load(begin()) for _ in range(7)]
    log_actions(openings[2].record, "resign")
    batch = [proposal(opening, "d") for opening in [*openings, openings[5]]]

    assert move_log.append(batch) == [True, True, False, True, True, True, True, False]
    assert Event.objects.count() == 7
    assert [game.moves for game in Game.objects.order_by("pk")] == [1, 1, 0, 1, 1, 1, 1]


def test_a_command_id_is_logged_once_in_each_game():
    first, other = (proposal(snapshots.load(begin()), "d", command_id="same") for _ in range(2))
    assert move_log.append([first, other]) == [True, True]
    assert move_log.append([proposal(first, "d", command_id="same")]) == [False]


def test_the_largest_batch_goes_in():
    first = begin()
    records = Game.objects.bulk_create(
        Game(player=first.player, deal=first.deal) for _ in range(MAX_BATCH)
    )
    assert all(move_log.append([proposal(snapshots.opening(record), "d") for record in records]))
    assert Game.objects.filter(version=1, events__action="d").count() == MAX_BATCH


def test_an_event_cannot_be_changed():
    event = log_actions(begin(), "d").events.get()
    event.action = "resign"
    with pytest.raises(TypeError, match="append-only"):
        event.save()


def test_the_longest_log_can_be_replayed():
    record = log_actions(begin(), "d")
    at = record.moved_at
    Event.objects.bulk_create(
        Event(game=record, version=n, command_id=str(n), action=("undo", "redo")[n % 2], at=at)
        for n in range(2, MAX_EVENTS + 1)
    )
    snapshot = snapshots.load(record)
    assert (snapshot.version, snapshot.game.move_count) == (MAX_EVENTS, 0)
