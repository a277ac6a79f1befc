"""Links as they arrive from chats and mails, with the sentence's punctuation stuck to their end."""

import re
import unicodedata
from contextlib import suppress

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path


class StrayPunctuation(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        """Trims the query's last value, if what is left is one plain word or number."""
        if request.method == "GET" and request.GET and not request.path.startswith("/api/"):
            name, value = [*request.GET.items()][-1]
            word = _trimmed(str(value))
            if word != value and re.fullmatch(r"[\w-]+", word):
                query = request.GET.copy()
                query[name] = word
                request.GET = query  # type: ignore[assignment]

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.method == "GET" and response.status_code == 404:
            path = _trimmed(request.path) or "/"
            if path != request.path and is_valid_path(path):
                with suppress(SuspiciousOperation):  # The query is too long.
                    query = request.GET.urlencode()
                    return redirect(escape_uri_path(path) + (f"?{query}" if query else ""))
        return response


def _trimmed(text: str) -> str:
    """Without trailing punctuation, symbols, spaces and invisible marks."""
    return text.rstrip("".join(char for char in set(text) if _is_stray(char)))


def _is_stray(char: str) -> bool:
    category = unicodedata.category(char)
    return category[0] in "PSZM" or category == "Cf"
