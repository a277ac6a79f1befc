"""What the service worker keeps: the static files, and pages that are made for nobody.

They are rendered without a request, so they cannot hold a name, a setting or a token.
"""

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.template.loader import render_to_string, select_template
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation

import games
from frontend.assets import STATIC_DIR, fingerprint, module_graph
from games.common import game_lists
from games.common.api import Json
from games.engine.variants import SIXTY_THIEVES, VARIANTS, Variant
from games.play.views import table_context
from games.rules.views import rules_context, rules_templates

_SOURCES = (STATIC_DIR.parent, Path(games.__file__).parent)
_MAKES_PAGES = (".html", ".mo", ".py")
_SCRIPTS = (
    "common/theme",
    "friends/on_result",
    "friends/result_part",
    "offline/home",
    "offline/rules",
    "offline/table",
    "play/page",
)
PAGES = ("home", *(f"{kind}/{variant}" for kind in ("table", "rules") for variant in VARIANTS))


@cache
def release() -> str:
    """Changes with anything that a kept page is made from."""
    digest = hashlib.sha256(fingerprint().encode())
    for path in sorted(path for folder in _SOURCES for path in folder.rglob("*")):
        if path.suffix in _MAKES_PAGES:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


def contents(language: str) -> Json:
    """The `Release` of js/offline/worker.js."""
    files = [static(name) for name in _static_files()]
    if language != settings.LANGUAGE_CODE:
        files.append(reverse("script-catalogue", args=[fingerprint(), language]))
    pages = {name: reverse("kept-page", args=[release(), language, name]) for name in PAGES}
    return {
        "id": f"{release()}.{language}",
        "files": files,
        "pages": pages,
        "firstGame": SIXTY_THIEVES.id,
        "isDebug": settings.DEBUG,
    }


@cache
def html(language: str, name: str) -> bytes:
    """Kept in memory, because after a release every browser asks for every page."""
    kind, _, variant = name.partition("/")
    with translation.override(language):
        if kind == "home":
            return _home().encode()
        return (_table if kind == "table" else _rules)(VARIANTS[variant]).encode()


def _home() -> str:
    return render_to_string("offline/home.html", _shared())


def _table(variant: Variant) -> str:
    return render_to_string("offline/table.html", _shared() | table_context(variant, {}))


def _rules(variant: Variant) -> str:
    own = {"page": select_template(rules_templates(variant)), "back_to_game": reverse("offline")}
    return render_to_string("offline/rules.html", _shared() | rules_context(variant) | own)


def _shared() -> Json:
    return {
        "is_kept": True,
        "all_games": game_lists.all_games,
        "main_games": game_lists.main_games,
        "other_families": game_lists.other_families,
    }


@cache
def _static_files() -> list[str]:
    others = (path for path in STATIC_DIR.rglob("*.*") if path.suffix not in (".js", ".txt"))
    scripts = {name for entry in _SCRIPTS for name in module_graph(f"js/{entry}.js")}
    return sorted(scripts | {path.relative_to(STATIC_DIR).as_posix() for path in others})
