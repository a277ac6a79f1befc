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

# Only a choice that was made while logged out passes to an account. The other cookie may hold the
# language of whoever used the browser last.
_GUESTS_CHOICE = "guest_language"


def language_from_headers(cookies: str, accepted: str) -> str:
    request = HttpRequest()
    request.COOKIES, request.META["HTTP_ACCEPT_LANGUAGE"] = parse_cookie(cookies), accepted
    return translation.get_language_from_request(request)


def remember(response: HttpResponseBase, language: str, *, is_accounts: bool) -> None:
    age, secure = settings.LANGUAGE_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    for name in (settings.LANGUAGE_COOKIE_NAME, _GUESTS_CHOICE):
        response.set_cookie(name, language, max_age=age, secure=secure, samesite="Lax")
    if is_accounts:
        response.delete_cookie(_GUESTS_CHOICE)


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
        is_new = language != request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
        if language and (is_new or request.COOKIES.get(_GUESTS_CHOICE)):
            remember(response, language, is_accounts=True)
        return response


def _language_of_account(request: HttpRequest) -> str | None:
    """An account with none takes the language that was chosen before its login."""
    player = auth.SESSION_KEY in request.session and identity.current_player(request.session)
    if not player or player.user_id is None:
        return None
    if language := preferences.language_of(player):
        return language
    chosen = request.COOKIES.get(_GUESTS_CHOICE, "")
    if chosen not in dict(settings.LANGUAGES):
        return None
    preferences.keep_language(player, chosen)
    return chosen
