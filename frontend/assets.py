"""Facts about the static files, read from the files themselves."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

import django

STATIC_DIR = Path(__file__).parent / "static"
_IMPORT = re.compile(r'^(?:import|export|\})[^"\n]*"(\.[^"]+\.js)";$', re.MULTILINE)


@cache
def fingerprint() -> str:
    """Changes whenever a static file does, the admin's included."""
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(STATIC_DIR.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(STATIC_DIR).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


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
