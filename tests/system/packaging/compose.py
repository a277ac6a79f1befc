"""Runs the Compose file's services without a Docker engine: its commands, here, on free ports."""

import json
import os
import re
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import psycopg
import yaml

from tests.support.processes.process import free_port
from tests.support.processes.programs import find_compose
from tests.support.processes.server import ROOT, SOLITAIRE, Server, Worker, site_environment
from tests.support.processes.stores import Postgres, Redis
from tests.system.packaging.proxy import Proxy, is_listening, name_server

DOCKERFILE = (ROOT / "Dockerfile").read_text()
WITH_HTTPS = "docker-compose.yml:deploy/compose.https.yml"


def configure(**variables):
    with tempfile.NamedTemporaryFile() as no_variables:  # In place of the checkout's own .env.
        return subprocess.run(
            [*find_compose(), "--env-file", no_variables.name, "config"],
            cwd=ROOT,
            env={"PATH": os.environ["PATH"], "HOME": str(Path.home()), **variables},
            capture_output=True,
            text=True,
        )


def read_services(**variables):
    done = configure(**variables)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


def on_loopback(command, port, address="127.0.0.1"):
    """The command with the container's address and port changed for ours."""
    command = [re.sub(r"\b(8000|6379|5432)\b", str(port), word) for word in command]
    return [re.sub(r"0\.0\.0\.0|127\.0\.0\.1", address, word) for word in command]


def is_healthy(service, port, program=None, address="127.0.0.1"):
    kind, first, *rest = on_loopback(service["healthcheck"]["test"], port, address)
    assert kind == "CMD"
    return subprocess.run([program or first, *rest], capture_output=True).returncode == 0


class Replica(Server):
    """Like containers, replicas have one port and an address each."""

    def __init__(self, env, address, port):
        super().__init__(env)
        self.address, self.port = address, port

    def command(self):
        program, *arguments = json.loads(re.search(r"(?m)^CMD (.+)$", DOCKERFILE)[1])
        assert program == "solitaire"
        return [*SOLITAIRE, *on_loopback(arguments, self.port, self.address)]

    def is_ready(self):
        return is_listening(self.address, self.port)


@contextmanager
def up(services, volume, *, tls):
    """Starts them in the order that the file asks for."""
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), Redis()
        _create_database(services, postgres)
        command = [*on_loopback(services["redis"]["command"], redis.port), "--bind", "127.0.0.1"]
        redis.command = lambda: command
        stack.enter_context(redis)

        def environment(name):
            return {"SOLITAIRE_DATA_DIR": str(volume)} | {
                key: value.replace("postgres:5432", f"127.0.0.1:{postgres.port}").replace(
                    "redis:6379", f"127.0.0.1:{redis.port}"
                )
                for key, value in services[name]["environment"].items()
            }

        migrate = [*SOLITAIRE, *services["migrate"]["command"][1:]]
        env = site_environment(volume, environment("migrate"))
        migrated = subprocess.run(migrate, env=env, capture_output=True, text=True)
        assert "Applying games.0001" in migrated.stdout, migrated.stderr

        port, count = free_port(), int(services["web"]["deploy"]["replicas"])
        addresses = [f"127.0.0.{2 + n}" for n in range(count)]
        replicas = [stack.enter_context(Replica(environment("web"), a, port)) for a in addresses]
        worker = services["worker"]
        assert worker["command"][0] == "solitaire"
        stack.enter_context(Worker(environment("worker"), worker["command"][1:]))
        dns_port = stack.enter_context(name_server(addresses))
        proxy = stack.enter_context(Proxy(services["proxy"], port, dns_port, tls=tls))
        yield SimpleNamespace(postgres=postgres, redis=redis, replicas=replicas, proxy=proxy)


def _create_database(services, postgres):
    """As the image would."""
    url = urlsplit(services["web"]["environment"]["DATABASE_URL"])
    account = services["postgres"]["environment"]
    assert (url.hostname, url.password) == ("postgres", account["POSTGRES_PASSWORD"])
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute("CREATE USER {POSTGRES_USER}".format(**account))
        admin.execute("CREATE DATABASE {POSTGRES_DB} OWNER {POSTGRES_USER}".format(**account))
