"""`solitaire serve`: migrates the database, and runs Daphne and the solver's workers."""

import logging
import socket

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection

from games.common.context import Config
from solitaire_site import __version__, environment
from solitaire_site.application import create_application
from solitaire_site.commands.errors import StartupError
from solitaire_site.logs import without_secrets
from solitaire_site.middleware.asgi_types import Application
from solitaire_site.server import housekeeping, memory, worker_processes
from solitaire_site.server.daphne_server import GracefulServer
from solitaire_site.server.runtime import Runtime

logger = logging.getLogger(__name__)

_EVERY_ADDRESS = ("0.0.0.0", "::")


def serve(host: str, port: int) -> None:
    runtime = Runtime(Config())
    run_server(create_application(runtime), runtime, host, port)


def run_server(application: Application, runtime: Runtime, host: str, port: int) -> None:
    """Serves until a signal comes. Tests and benchmarks call this with a runtime of their own."""
    host = host.strip("[]")
    if not environment.words("ALLOWED_HOSTS"):
        settings.ALLOWED_HOSTS += [_as_in_url(name) for name in _names_of(host)]
    _migrate()

    def on_ready() -> None:
        runtime.spawn(memory.manage_memory(runtime.connections))
        housekeeping.start(runtime.context)
        logger.info("Started version %s: %s", __version__, _describe_settings())
        for bound_port in server.bound_ports:
            shown = "localhost" if host in _EVERY_ADDRESS else _as_in_url(host)
            print(f"Patience Hall is open at http://{shown}:{bound_port}", flush=True)

    server = GracefulServer(application, runtime, _address_of(host), port, on_ready)
    with worker_processes.running(settings.WORKERS):
        server.run()
    if not server.bound_ports:
        raise StartupError(f"cannot listen on {host}, port {port}. Try another with --port")
    logger.info("Stopped")


def _describe_settings() -> str:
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
