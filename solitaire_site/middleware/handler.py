"""Django's ASGI handler, changed so that no request keeps or loses a database connection."""

import asyncio
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponseBase, JsonResponse
from django.utils import translation

from games.common.api import refusal_response
from games.common.errors import OUTAGES, RefusalError, log_outage
from games.workers.polling import PendingResponse


class Handler(ASGIHandler):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        pending: list[PendingResponse] = []

        async def send_or_keep(message: Any) -> None:
            if isinstance(message, PendingResponse):
                pending.append(message)
            else:
                await send(message)

        # Daphne cancels a request whose client has left. Django would then never return the
        # request's connection to the pool.
        await asyncio.shield(super().__call__(scope, receive, send_or_keep))
        for response in pending:
            with translation.override(response["Content-Language"]):
                await self._wait_and_send(response, receive, send)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().handle(scope, receive, send)
        except Exception:  # Django skips its clean-up if a response fails while it is being sent.
            await sync_to_async(close_old_connections)()
            raise

    async def send_response(self, response: HttpResponseBase, send: Any) -> None:
        if isinstance(response, PendingResponse):
            await send(response)
        else:
            await super().send_response(response, send)

    async def _wait_and_send(self, response: PendingResponse, receive: Any, send: Any) -> None:
        waiting = asyncio.create_task(response.wait.result())
        leaving = asyncio.ensure_future(receive())  # Only a disconnect can follow the body.
        try:
            await asyncio.wait([waiting, leaving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            leaving.cancel()
            is_abandoned = waiting.cancel()
        if is_abandoned:
            return
        try:
            answer = JsonResponse(waiting.result())
        except RefusalError as refusal:
            answer = refusal_response(refusal)
        except OUTAGES as error:
            answer = refusal_response(log_outage(error))
        # The first response has the cookies and headers that the middleware added.
        response.status_code, response.content = answer.status_code, answer.content
        response["Content-Length"] = len(answer.content)
        await super().send_response(response, send)
