"""A reader's language is their account's, or else their cookie's, or else their browser's.

Only a page looks at the account, and copies its language to the cookie. So the API and the sockets
need no query for it.
"""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse, HttpResponseBase, parse_cookie
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from games.common.api import View
from games.common.errors import OUTAGES, log_outage
from games.common.pages import refusal_page
from games.players import identity, preferences


def language_from_headers(cookies: str, accepted: str) -> str:
    request = HttpRequest()
    request.COOKIES, request.META["HTTP_ACCEPT_LANGUAGE"] = parse_cookie(cookies), accepted
    return translation.get_language_from_request(request)


def remember(response: HttpResponseBase, language: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )


class AccountLanguage(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: View, *_: Any) -> HttpResponse | None:
        if not getattr(view, "is_personal_page", False):
            return None
        try:
            language = _language_of_account(request)
        except OUTAGES as error:
            return refusal_page(request, log_outage(error))
        if language:
            translation.activate(language)
            request.META["ACCOUNT_LANGUAGE"] = language
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        language = request.META.get("ACCOUNT_LANGUAGE")
        if language and language != request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME):
            remember(response, language)
        return response


def _language_of_account(request: HttpRequest) -> str | None:
    """An account with none takes the language that was chosen before its login."""
    player = auth.SESSION_KEY in request.session and identity.current_player(request.session)
    if not player or player.user_id is None:
        return None
    if language := preferences.language_of(player):
        return language
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    if chosen in dict(settings.LANGUAGES):
        preferences.keep_language(player, chosen)
    return None
