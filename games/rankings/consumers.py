"""/ws/deals/<code>"""

from functools import partial

from games.common import changes
from games.common.api import Json
from games.models import Deal
from games.rankings import deal_order
from games.records import lookups
from games.sockets.room_consumer import RoomConsumer
from games.sockets.rooms import Room


class DealConsumer(RoomConsumer[Json]):
    """Says when a deal's results have changed. The leaderboard itself is read over HTTP."""

    kind = "deal"

    def find(self, code: str) -> None:
        self.deal = lookups.find_deal(code)

    def join_room(self) -> Room[Json]:
        topic = changes.topic("deal", self.deal.code)
        return self.rooms.get_or_create(topic, partial(_results, self.deal), pause=1)

    def view(self, content: Json) -> Json:
        return content


def _results(deal: Deal) -> Json:
    return {"type": "results", "deal": deal.code, **deal_order.summary(deal)._asdict()}
