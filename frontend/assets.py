"""Facts about the static files and the catalogues, read from the files themselves."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

import django
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language

STATIC_DIR = Path(__file__).parent / "static"
LOCALE_DIR = Path(__file__).parent / "locale"
_IMPORT = re.compile(r'^(?:import|export|\})[^"\n]*"(\.[^"]+\.js)";$', re.MULTILINE)


@cache
def fingerprint() -> str:
    """Changes whenever a static file does, the admin's included, or a script's catalogue."""
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted([*STATIC_DIR.rglob("*"), *LOCALE_DIR.rglob("djangojs.mo")]):
        if path.is_file():
            name = path.relative_to(STATIC_DIR.parent).as_posix()
            digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def languages() -> list[tuple[str, str]]:
    """English and each language that has a catalogue, with its name in that language."""
    locales = sorted(path.parents[1].name for path in LOCALE_DIR.rglob("django.mo"))
    codes = ["en", *map(to_language, locales)]
    return [(code, LANG_INFO[code]["name_local"].capitalize()) for code in codes]


@cache
def module_graph(entry: str) -> tuple[str, ...]:
    """The module and everything it imports, so that a page can fetch them all at once."""
    found = [entry]
    for name in found:
        for relative in _IMPORT.findall((STATIC_DIR / name).read_text(encoding="utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found)
