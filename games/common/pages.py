"""What every page shares, and the error handlers. Under /api/ an error is JSON, not a page."""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.middleware.csrf import REASON_NO_CSRF_COOKIE
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.common import game_lists, proxy_faults
from games.common.api import Json, View, body_too_large
from games.common.errors import RefusalError
from games.engine.errors import MalformedInputError
from games.engine.variants import VARIANTS

_HEADINGS = {
    403: gettext_lazy("That is not allowed"),
    404: gettext_lazy("This card is not in the deck"),
    500: gettext_lazy("We dropped the cards"),
}


def personal_page(view: View) -> View:
    """No cache keeps it, and it is in the language of the visitor's account."""
    marked = never_cache(view)
    vars(marked)["is_personal_page"] = True
    return marked


def page(view: Callable[..., HttpResponseBase]) -> View:
    """A page that is made for one visitor, and answers a refusal with an error page."""

    @require_safe
    @personal_page
    @ensure_csrf_cookie
    @wraps(view)
    def respond(request: HttpRequest, **kwargs: str) -> HttpResponseBase:
        try:
            return view(request, **kwargs)
        except MalformedInputError as error:
            return _error(request, 404, "not_found", str(error))
        except RefusalError as refusal:
            return refusal_page(request, refusal)

    return respond


def origin_of(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").rstrip("/")


def variants_context(request: HttpRequest) -> Json:
    """A context processor. A template calls a list's function only if it shows the list."""
    return {
        "variants": VARIANTS.values(),
        "main_games": game_lists.main_games,
        "other_families": game_lists.other_families,
    }


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is nothing at this address. Check that the link is whole")
    if request.path.startswith("/ws/"):
        proxy_faults.log_missing_websockets()
        message = _("This address takes websockets only. A proxy must pass the Upgrade header on")
    return _error(request, 404, "not_found", message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return refusal_page(request, body_too_large())
    message = _("The site could not read that request")
    if isinstance(exception, DisallowedHost):
        message = _("The server does not answer to this host name. Add it to ALLOWED_HOSTS")
    return _error(request, 400, "malformed", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, "forbidden", _("You do not have access to this page"))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith("Origin"):
        message = proxy_faults.explain_origin(request.headers["Origin"], origin_of(request))
    elif reason == REASON_NO_CSRF_COOKIE:
        message = _("This site needs its cookies. Allow them, then reload")
    else:
        message = _(
            "This page was out of date, perhaps after a login in another tab, so nothing was "
            "changed. Go back, reload the page and try again"
        )
    if request.path.startswith("/api/") and "Sec-Fetch-Site" not in request.headers:
        message += ". " + _("A program sends its CSRF cookie's value in the X-CSRFToken header")
    return _error(request, 403, "forbidden", message)


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("Something went wrong on our side. Your moves are saved; try again in a moment")
    return _error(request, 500, "unavailable", message)


def refusal_page(request: HttpRequest, refusal: RefusalError) -> HttpResponse:
    return _error(request, refusal.status, refusal.code, refusal.message)


def _error(request: HttpRequest, status: int, code: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "message": message}, status=status)
    # Rendered without the request, so that it needs no session and no database.
    heading = _HEADINGS.get(status, _("That did not work"))
    context = {"status": status, "heading": heading, "message": message}
    return HttpResponse(render_to_string("common/error.html", context), status=status)
