"""What every page shares, and the error handlers. Under /api/ an error is JSON, not a page."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps

from django.core.exceptions import DisallowedHost, RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.common.api import Json, View, body_too_large
from games.common.errors import OUTAGES, RefusalError, log_outage
from games.engine.errors import MalformedInputError
from games.engine.variants import VARIANTS

_STRAY_ENDINGS = "/.,;:!?)>] "  # What chats and sentences leave on the end of a link.
_HEADINGS = {
    403: "That is not allowed",
    404: "This card is not in the deck",
    500: "We dropped the cards",
}


def page(view: Callable[..., HttpResponse]) -> View:
    """A page that is made for one visitor, and answers a refusal with an error page."""

    @require_safe
    @never_cache
    @ensure_csrf_cookie
    @wraps(view)
    def respond(request: HttpRequest, **kwargs: str) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except MalformedInputError as error:
            return _redirect_without_punctuation(request) or _error(
                request, 404, "not_found", str(error)
            )
        except RefusalError as refusal:
            return _redirect_without_punctuation(request) or refusal_page(request, refusal)
        except OUTAGES as error:
            return refusal_page(request, log_outage(error))

    return respond


def origin_of(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").rstrip("/")


def variants_context(request: HttpRequest) -> Json:
    """A context processor."""
    return {"variants": VARIANTS.values()}


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is nothing at this address. Check that the link is whole"
    return _redirect_without_punctuation(request) or _error(request, 404, "not_found", message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return refusal_page(request, body_too_large())
    message = "The server could not read that request"
    if isinstance(exception, DisallowedHost):
        message = "The server does not answer to this host name. Add it to ALLOWED_HOSTS"
    return _error(request, 400, "malformed", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, "forbidden", "You do not have access to this page")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "The CSRF token is missing or wrong. Allow cookies for this site, then reload"
    return _error(request, 403, "forbidden", message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = "Something went wrong on our side. Your moves are saved; try again in a moment"
    return _error(request, 500, "unavailable", message)


def _redirect_without_punctuation(request: HttpRequest) -> HttpResponse | None:
    path = request.path.rstrip(_STRAY_ENDINGS)
    if request.method == "GET" and path != request.path and is_valid_path(path):
        # Django raises this for a query that is too long. In an error handler it would be a 500.
        with suppress(SuspiciousOperation):
            query = request.GET.urlencode()
            return redirect(escape_uri_path(path) + (f"?{query}" if query else ""))
    return None


def refusal_page(request: HttpRequest, refusal: RefusalError) -> HttpResponse:
    return _error(request, refusal.status, refusal.code, refusal.message)


def _error(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "message": message}, status=status)
    # Rendered without the request, so that it needs no session and no database.
    heading = _HEADINGS.get(status, "That did not work")
    context = {"status": status, "heading": heading, "message": message}
    return HttpResponse(render_to_string("common/error.html", context), status=status)
