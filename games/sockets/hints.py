"""The `hint` command. While the solver thinks, the socket goes on taking moves."""

from channels.db import database_sync_to_async

from games.services.live_game import LiveGame
from games.services.public import Json
from games.services.snapshots import Snapshot
from games.services.solving import permission
from games.services.solving.advice import Advice, Question


class Hint:
    """Worked out before its command is committed, so that a refusal changes nothing."""

    def __init__(self, live: LiveGame, asked_on: Snapshot) -> None:
        self._live, self._asked_on = live, asked_on
        self._question = Question(asked_on)
        self._advice: Advice | None = None

    async def begin(self) -> bool:
        """True if there is nothing to wait for."""
        record = self._asked_on.record
        await database_sync_to_async(permission.require)(record, record.player_id)
        return bool(await self.look())

    async def look(self) -> bool | None:
        """None while the solver is at work, unless the game has moved on without it."""
        if self._live.snapshot.version != self._asked_on.version:
            return True
        self._advice = await database_sync_to_async(self._question.answer)()
        return self._advice and True

    def fields(self, answer: Snapshot) -> Json:
        """Nothing, unless the log holds a hint: a move's id, sent again, must not buy one."""
        is_due = answer.is_helped and answer.game.position == self._asked_on.game.position
        return {"hint": self._advice._asdict()} if self._advice and is_due else {}
