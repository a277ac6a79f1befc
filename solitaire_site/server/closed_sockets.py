"""Daphne raises an error when a message is sent on a closing socket."""

from autobahn.exception import Disconnected

from solitaire_site.middleware.asgi_types import Application, Message, Receive, Scope, Send


def ignoring_closed_sockets(application: Application) -> Application:
    """Otherwise the error would end another player's command, in the middle of its broadcast."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_if_open(message: Message) -> None:
            try:  # noqa: SIM105 (suppress() is slower, and this runs for every frame.)
                await send(message)
            except Disconnected:
                pass

        await application(scope, receive, send_if_open)

    return guarded
