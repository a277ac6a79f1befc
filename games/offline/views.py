"""The service worker, and the pages of offline play."""

import json

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag, require_safe

from frontend.assets import STATIC_DIR
from games.common.pages import page
from games.engine.variants import find_variant
from games.offline import kept_pages

_WORKER = STATIC_DIR / "js" / "offline" / "worker.js"


@require_safe
@cache_control(no_cache=True)
@etag(lambda request: kept_pages.release())  # A browser asks again after every page.
def service_worker(request: HttpRequest) -> HttpResponse:
    """A browser installs it again whenever its text changes, as it does with each release."""
    language = _offered(request.GET.get("language", settings.LANGUAGE_CODE))
    contents = json.dumps(kept_pages.contents(language))
    script = f"self.release = {contents};\n\n{_WORKER.read_text(encoding='utf-8')}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@require_safe
def kept_page(request: HttpRequest, release: str, language: str, name: str) -> HttpResponse:
    """Only this release answers, so that a worker cannot mix two while servers are upgraded."""
    if release != kept_pages.release() or name not in kept_pages.PAGES:
        raise Http404
    html = kept_pages.html(_offered(language), name)
    return HttpResponse(html, headers={"Content-Language": language, "X-Robots-Tag": "noindex"})


@page
def home(request: HttpRequest) -> HttpResponse:
    return HttpResponse(kept_pages.html(get_language(), "home"))


@page
def table(request: HttpRequest, variant: str, **_game_on_the_device: str) -> HttpResponse:
    """For a browser that has lost its worker, or bypasses it, and still has its games."""
    return HttpResponse(kept_pages.html(get_language(), f"table/{find_variant(variant).id}"))


def _offered(language: str) -> str:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return language
