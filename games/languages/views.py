from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from frontend.assets import fingerprint
from games.common.api import json_endpoint, read_body, text_field
from games.common.errors import RefusalError
from games.languages import choice
from games.players import identity, preferences

_YEAR = 365 * 24 * 3600


@json_endpoint("GET", "POST")
def language(request: HttpRequest) -> JsonResponse:
    offered = dict(settings.LANGUAGES)
    if request.method == "GET":
        return JsonResponse({"language": translation.get_language(), "languages": offered})
    asked = text_field(read_body(request), "language").strip().replace("_", "-")
    try:
        chosen = translation.get_supported_language_variant(asked.lower())
    except LookupError:
        message = translation.gettext("There is no such language. Choose one of: %(languages)s")
        raise RefusalError("malformed", message % {"languages": ", ".join(offered)}) from None
    player = identity.current_player(request.session)
    account = player if player and player.user_id else None
    if account:
        preferences.CHANGES.spend(account.pk)
        preferences.keep_language(account, chosen)
    response = JsonResponse({"language": chosen, "languages": offered})
    choice.remember(response, chosen, is_accounts=bool(account))
    return response


@require_safe
def script_catalogue(request: HttpRequest, release: str, code: str) -> HttpResponseBase:
    """The address names its content, as a static file's does."""
    if release != fingerprint() or code not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(code):
        response = JavaScriptCatalog.as_view(packages=["frontend"])(request)
    response["Content-Language"] = code
    patch_cache_control(response, public=True, max_age=_YEAR, immutable=True)
    return response
