"""Migrates the database and runs Daphne."""

import asyncio
import logging
import socket

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection

from solitaire_site import __version__, environment, workforce
from solitaire_site.logs import without_secrets

logger = logging.getLogger(__name__)

_EVERY_ADDRESS = ("0.0.0.0", "::")
# Above the 4 KiB that a command may have, so that a near miss still gets its error.
_MAX_SOCKET_MESSAGE_BYTES = 64 * 1024


class StartupError(Exception):
    pass


def serve(host: str, port: int) -> None:
    host = host.strip("[]")
    if not environment.words("ALLOWED_HOSTS"):
        settings.ALLOWED_HOSTS += [_as_in_url(name) for name in _names_of(host)]
    django.setup()
    _migrate()

    # Importing Daphne installs its reactor, and importing the application needs the settings.
    from daphne.endpoints import build_endpoint_description_strings

    from games.services.hall import the_hall
    from solitaire_site import housekeeping
    from solitaire_site.asgi import application
    from solitaire_site.body_cap import cap_request_bodies
    from solitaire_site.graceful import GracefulServer

    cap_request_bodies()

    def announce() -> None:
        asyncio.get_event_loop().call_soon(the_hall)  # Races end on time with nobody connected.
        housekeeping.start()
        logger.info("Started version %s: %s", __version__, _set_up())
        for _, bound_port in server.listening_addresses:
            shown = "localhost" if host in _EVERY_ADDRESS else _as_in_url(host)
            print(f"Patience Hall is open at http://{shown}:{bound_port}", flush=True)

    server = GracefulServer(
        application,
        endpoints=build_endpoint_description_strings(host=_address_of(host), port=port),
        websocket_max_message_size=_MAX_SOCKET_MESSAGE_BYTES,
        websocket_max_frame_size=_MAX_SOCKET_MESSAGE_BYTES,
        ready_callable=announce,
    )
    with workforce.running(settings.WORKERS):
        server.run()
    if not server.listening_addresses:
        raise StartupError(f"cannot listen on {host}, port {port}. Try another with --port")
    logger.info("Stopped")


def _set_up() -> str:
    facts = {
        "database": connection.vendor,
        "redis": "on" if settings.REDIS_URL else "off",
        "workers": settings.WORKERS,
        "proxies": settings.TRUSTED_PROXIES,
        "https": "on" if settings.SECURE_SSL_REDIRECT else "off",
        "metrics": "on" if settings.METRICS_TOKEN else "off",
    }
    return " ".join(f"{name}={value}" for name, value in facts.items())


def _migrate() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise StartupError(without_secrets(f"cannot use the database: {error}")) from None
    connection.close()


def _address_of(host: str) -> str:
    try:
        return host if ":" in host else socket.gethostbyname(host)
    except OSError:
        raise StartupError(f"--host {host} is not an address or a known name") from None


def _names_of(host: str) -> list[str]:
    if host not in _EVERY_ADDRESS:
        return [host]
    machine = socket.gethostname()
    return [host, machine, f"{machine}.local"]


def _as_in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
