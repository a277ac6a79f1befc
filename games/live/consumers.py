"""/ws/games/<id>: a player sends commands, and gets states."""

from contextlib import nullcontext

from django.utils import translation

from games.common.api import Json
from games.common.database import in_thread
from games.common.errors import RefusalError
from games.fair_play import access
from games.fair_play.access import Access
from games.fair_play.states import has_words, state_view
from games.live.commands import Command, read_command
from games.live.live_game import LiveGame
from games.live.live_games import LiveGames
from games.records import lookups
from games.records.snapshots import Snapshot
from games.sockets import frames
from games.sockets.connections import Connections
from games.sockets.consumer import BaseConsumer


class GameConsumer(BaseConsumer):
    kind = "game"
    granted = Access.PRIVATE
    live: LiveGame | None = None  # Stays None for someone who may not see the game.
    _is_hidden = False  # A spectator has been told that the player has stopped showing it.

    def __init__(self, connections: Connections, games: LiveGames) -> None:
        super().__init__(connections)
        self._games = games
        self._language = translation.get_language()

    def find(self, code: str) -> None:
        self.record = lookups.find_game(code)

    async def opened(self) -> None:
        grant = in_thread(access.grant_socket)
        self.granted = await grant(self.record, self.player_id, self.address)
        self.live = self._games.get_or_create(self.record)
        await self.live.add_listener(self.push)

    async def closed(self) -> None:
        if self.live:
            self.live.listeners.discard(self.push)
            self.live = None

    async def execute(self, command_id: str, fields: Json) -> None:
        command, live = read_command(command_id, fields), self.live
        if live and command.action == frames.SYNC:
            await self.push(live.snapshot, command.id)
        elif live and self.granted is Access.OWNER:
            await self.run(live, command)
        else:
            raise Access.PRIVATE.refusal()

    async def run(self, live: LiveGame, command: Command) -> None:
        await live.execute(command, self.push)

    async def push(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        """It may run in another socket's task, whose language is not this reader's."""
        is_worded = has_words(snapshot, self.granted)  # An ordinary move need not pay for a switch.
        try:
            with translation.override(self._language) if is_worded else nullcontext():
                text = frames.frame(state_view(snapshot, self.granted), reply_to)
        except RefusalError as refusal:
            if self._is_hidden and reply_to is None:
                return  # A message for each move would still tell of the game.
            self._is_hidden, text = True, frames.error_frame(refusal, reply_to)
        else:
            self._is_hidden = False
        await self.send_text(text)
