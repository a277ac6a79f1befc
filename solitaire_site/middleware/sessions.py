"""Django's session middleware, with a second cookie that no other app on the host can overwrite."""

from contextlib import suppress

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.exceptions import SessionInterrupted
from django.http import HttpRequest, HttpResponse

from games.common.errors import OUTAGES, log_outage
from games.common.pages import refusal_page
from games.players.sessions import own_cookie_name, session_of


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        try:
            request.session = session_of(request.COOKIES)
        except OUTAGES as error:
            return self.process_exception(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Any view may read the session, so any view may meet an outage."""
        return refusal_page(request, log_outage(error)) if isinstance(error, OUTAGES) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not hasattr(request, "session"):
            return response
        try:
            with suppress(SessionInterrupted):  # A login in another tab has replaced the session.
                super().process_response(request, response)
            _set_own_cookie(request, response)
        except OUTAGES as error:
            return refusal_page(request, log_outage(error))
        return response


def _set_own_cookie(request: HttpRequest, response: HttpResponse) -> None:
    name, session = own_cookie_name(), request.session
    if not session.modified:
        # Django deletes a cookie that names no session. It may be another app's, or a login in
        # another tab may just have renewed it.
        response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
    is_due = session.modified or (session.accessed and name not in request.COOKIES)
    if is_due and session.session_key and response.status_code < 500:
        response.set_cookie(
            name,
            session.session_key,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    elif session.modified and session.is_empty():
        response.delete_cookie(name)
