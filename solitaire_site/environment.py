"""Reads the environment for `settings`, and says clearly what is wrong with it."""

import os
import re
import secrets
import sqlite3
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from platformdirs import user_data_path
from redis import ConnectionPool

from games.common.database import PostgresConnection

_ORIGIN = r"https?://[^/?#@\s]+"
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}


class MailServer(NamedTuple):
    scheme: str = "smtp"
    host: str = ""  # Empty where the site sends no mail.
    port: int = 25
    user: str = ""
    password: str = ""


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value in ("on", "1", "true", "yes"):
        return True
    if value in ("off", "0", "false", "no"):
        return False
    if value:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}")
    return default


def number(name: str, *, default: int, most: int) -> int:
    value = text(name) or str(default)
    if not re.fullmatch("[0-9]{1,9}", value) or int(value) > most:
        raise ImproperlyConfigured(f"{name} must be a number from 0 to {most}, not {value!r}")
    return int(value)


def trusted_proxies() -> int:
    value = text("SOLITAIRE_PROXIES") or "0"
    if not re.fullmatch("[0-9]", value):
        raise ImproperlyConfigured(
            f"SOLITAIRE_PROXIES must be the number of proxies in front, from 0 to 9, not {value!r}"
        )
    return int(value)


def https_only() -> bool:
    if not switch("SOLITAIRE_HTTPS", default=False):
        return False
    if not trusted_proxies():  # Every request would look like http, and be redirected for ever.
        raise ImproperlyConfigured(
            "SOLITAIRE_HTTPS needs a proxy that does TLS. Count it with SOLITAIRE_PROXIES=1"
        )
    if switch("SOLITAIRE_DEBUG", default=False):
        raise ImproperlyConfigured("SOLITAIRE_HTTPS is for a public site. Turn SOLITAIRE_DEBUG off")
    return True


def metrics_token() -> str:
    token = text("SOLITAIRE_METRICS_TOKEN")
    if token and not re.fullmatch("[!-~]{16,}", token):
        raise ImproperlyConfigured(
            "SOLITAIRE_METRICS_TOKEN must be 16 or more ASCII characters, with no spaces"
        )
    return token


def allowed_hosts() -> list[str]:
    """Django compares names alone, so the scheme and the port of a pasted address are dropped."""
    hosts = []
    for word in words("ALLOWED_HOSTS"):
        address = word.lower().rpartition("://")[2].rstrip("/")
        host = "*" if address == "*" else split_domain_port(address.removeprefix("*"))[0]
        if not host:
            raise ImproperlyConfigured(
                f"ALLOWED_HOSTS takes names such as cards.example or [::1], not {word!r}. "
                "The site cannot be served under a path"
            )
        hosts.append(host)
    return hosts


def trusted_origins() -> list[str]:
    origins = words("CSRF_TRUSTED_ORIGINS")
    if not all(re.fullmatch(_ORIGIN, origin) for origin in origins):
        raise ImproperlyConfigured("CSRF_TRUSTED_ORIGINS must look like https://cards.example")
    return origins


def create_data_dir() -> Path:
    path = Path(text("SOLITAIRE_DATA_DIR") or user_data_path("patience-hall")).expanduser()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"SOLITAIRE_DATA_DIR cannot be used: {error}") from None
    return path.resolve()


def read_or_create_secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    try:
        if not path.exists():
            _write_key(path)
        key = path.read_text().strip()
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"cannot keep a secret key ({error}). Set SECRET_KEY") from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, or set SECRET_KEY")
    return key


def _write_key(path: Path) -> None:
    # Linked into place whole, so that two servers starting together read the same key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.link(draft.name, path)


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        if sqlite3.sqlite_version_info < (3, 33):  # The move log uses UPDATE … FROM.
            raise ImproperlyConfigured(
                f"this Python has SQLite {sqlite3.sqlite_version}. Use one with 3.33 or later, "
                "or set DATABASE_URL"
            )
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "solitaire.sqlite3",
            "OPTIONS": {
                # An answered move must survive a power cut. On macOS that takes fullfsync too.
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
                ),
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    wrong = ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name")
    if not url.startswith(("postgres://", "postgresql://")):
        raise wrong
    try:
        config = dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        raise wrong from None
    if not config["NAME"]:
        raise wrong
    pool = {
        "connection_class": PostgresConnection,
        "min_size": 2,
        "max_size": 12,
        "timeout": 3,
        "reconnect_timeout": 2,  # The pauses between its tries double, which would delay recovery.
    }
    options = {"connect_timeout": 2, "pool": pool}
    return config | {"OPTIONS": options | dict(config.get("OPTIONS") or {})}  # type: ignore[call-overload]


def redis_url() -> str:
    url = text("REDIS_URL")
    try:
        if url:
            ConnectionPool.from_url(url)  # Parses it, and connects to nothing.
    except ValueError:
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0") from None
    return url


def mail_server() -> MailServer:
    if not text("EMAIL_URL"):
        return MailServer()
    wrong = ImproperlyConfigured(
        "EMAIL_URL must look like smtp+tls://user:password@host:587, or begin smtp:// or smtps://"
    )
    try:
        url = urlsplit(text("EMAIL_URL"))
        port = url.port
    except ValueError:
        raise wrong from None
    if url.scheme not in _MAIL_PORTS or not url.hostname or url.path.strip("/") or url.query:
        raise wrong
    if "@" not in text("EMAIL_FROM"):
        raise ImproperlyConfigured("EMAIL_URL needs EMAIL_FROM, such as hall@cards.example")
    user, password = unquote(url.username or ""), unquote(url.password or "")
    return MailServer(url.scheme, url.hostname, port or _MAIL_PORTS[url.scheme], user, password)


def site_url() -> str:
    url = text("SITE_URL").rstrip("/")
    if url and not re.fullmatch(_ORIGIN, url):
        raise ImproperlyConfigured("SITE_URL must look like https://cards.example")
    if not url and text("EMAIL_URL") and "*" in words("ALLOWED_HOSTS"):
        # Whoever asks for a reset could otherwise choose the host that its link leads to.
        raise ImproperlyConfigured("With ALLOWED_HOSTS=*, EMAIL_URL needs SITE_URL")
    return url
