"""Finds the outside programs that some tests need."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_HEADLESS_SHELL = "chromium-headless-shell"
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""
# Packages keep PostgreSQL's server programs off the PATH.
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


class MissingProgramError(Exception):
    """Skips a test, or fails it when CI is set. The message names what to install."""


@cache
def find_chromium() -> str:
    if chosen := os.environ.get("SOLITAIRE_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise MissingProgramError(f"SOLITAIRE_CHROMIUM is {chosen}, which is not a program")
    if found := next(filter(None, map(shutil.which, _BROWSERS)), None):
        return found
    # In a child process, because Playwright's sync API refuses to run inside an event loop.
    asked = subprocess.run([sys.executable, "-c", _ASK_PLAYWRIGHT], capture_output=True, text=True)
    if found := shutil.which(asked.stdout.strip()):
        return found
    raise MissingProgramError(
        "Install Chromium (apt install chromium, or playwright install chromium), "
        "or set SOLITAIRE_CHROMIUM"
    )


def find_headless_shell() -> str:
    """Chromium without its own interface, which takes a third of a test's time to draw."""
    if not os.environ.get("SOLITAIRE_CHROMIUM") and (found := shutil.which(_HEADLESS_SHELL)):
        return found
    return find_chromium()


def require_font() -> None:
    """The font that `fonts.conf` names. Only on Linux does Chromium read that file."""
    if sys.platform == "linux" and not any(Path("/usr/share/fonts").rglob("DejaVuSans.ttf")):
        raise MissingProgramError("Install the DejaVu fonts (apt install fonts-dejavu-core)")


def find_firefox() -> str:
    if found := shutil.which("firefox-esr") or shutil.which("firefox"):
        return found
    raise MissingProgramError("Install Firefox (apt install firefox-esr)")


def find_webkit_driver() -> str:
    if found := shutil.which("WebKitWebDriver"):
        return found
    raise MissingProgramError("Install WebKitGTK's driver (apt install webkit2gtk-driver)")


def find_xvfb() -> str:
    if found := shutil.which("Xvfb"):
        return found
    raise MissingProgramError("Install Xvfb (apt install xvfb)")


def find_redis() -> str:
    if found := shutil.which("redis-server") or shutil.which("valkey-server"):
        return found
    raise MissingProgramError("Install Redis (apt install redis-server, or brew install redis)")


def find_gettext() -> str:
    if found := shutil.which("xgettext"):
        return found
    raise MissingProgramError("Install GNU gettext (apt install gettext, or brew install gettext)")


def find_caddy() -> str:
    if found := shutil.which("caddy"):
        return found
    raise MissingProgramError("Install Caddy (apt install caddy, or brew install caddy)")


def find_postgres() -> Path:
    """The folder that holds initdb and postgres."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    for pattern in _POSTGRES_FOLDERS:
        if programs := sorted(Path("/").glob(f"{pattern}/initdb")):
            return programs[-1].parent
    raise MissingProgramError(
        "Install PostgreSQL (apt install postgresql, or brew install postgresql)"
    )


@cache
def find_compose() -> tuple[str, ...]:
    """The command that runs Docker Compose. It needs no Docker engine to check a file."""
    for command in (("docker", "compose"), ("docker-compose",)):
        is_there = shutil.which(command[0])
        if is_there and not subprocess.run([*command, "version"], capture_output=True).returncode:
            return command
    raise MissingProgramError("Install Docker Compose (apt install docker-compose)")
