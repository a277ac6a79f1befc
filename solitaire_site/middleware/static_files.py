"""Serves static files compressed and cached, with no build step and no separate web server."""

import os
import re
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor

_UNUSED_SECONDS = 24 * 3600
_JSDOC = re.compile(rb"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)


def with_static_files(application: Any) -> Any:
    if settings.DEBUG:
        return ASGIStaticFilesHandler(application)
    root = Path(settings.STATIC_ROOT)
    if not root.exists():
        _collect(root)
    drop_unused_folders()
    return ServeStaticASGI(application, root, settings.STATIC_URL, immutable_file_test=".")


def drop_unused_folders() -> None:
    """Each server marks its own folder hourly, as another version may share the data folder."""
    root = Path(settings.STATIC_ROOT)
    with suppress(OSError):  # Another server is doing the same, or there are no folders.
        os.utime(root)
        for folder in root.parent.iterdir():
            if time.time() - folder.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)


def without_jsdoc(script: bytes) -> bytes:
    """It is a tenth of a first visit's bytes. The lines stay, for the sake of error messages."""
    return _JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), script)


def _collect(root: Path) -> None:
    """Copy and compress into a draft, then rename it: servers may start at the same moment."""
    root.parent.mkdir(exist_ok=True)
    compressor = Compressor(quiet=True)
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
        draft = Path(scratch, "draft")
        for finder in finders.get_finders():
            for name, storage in finder.list([]):
                copy = draft / name
                copy.parent.mkdir(parents=True, exist_ok=True)
                content = Path(storage.path(name)).read_bytes()
                copy.write_bytes(without_jsdoc(content) if name.startswith("js/") else content)
                if compressor.should_compress(name):
                    compressor.compress(copy)
        with suppress(OSError):  # Another server was first.
            draft.rename(root)
