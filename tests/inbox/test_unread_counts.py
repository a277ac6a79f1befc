import asyncio

from asgiref.sync import sync_to_async

from games.inbox import unread_counts
from games.models import Notice
from tests.friends.people import crowd


async def test_a_thousand_players_are_counted_in_two_queries(transactional_db, monkeypatch):
    count, batches = unread_counts._count, []
    monkeypatch.setattr(unread_counts, "_count", lambda ids: batches.append(len(ids)) or count(ids))
    players = await sync_to_async(crowd)(1_000)
    await Notice.objects.abulk_create(
        Notice(player=player, kind="tournament_opened", subject=str(n), is_read=n == 0)
        for player in (players[0], players[-1])
        for n in range(3)
    )
    counts = unread_counts.UnreadCounts()
    assert await asyncio.gather(*(counts.of(each.pk) for each in players)) == [2, *[0] * 998, 2]
    assert sorted(batches) == [100, 900]

    await Notice.objects.aupdate(is_read=True)
    assert await counts.of(players[-1].pk) == 0
