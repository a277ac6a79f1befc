"""Checks the Compose file without a Docker engine: its commands run here, on free ports."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
import yaml

from tests.support.programs import find_compose
from tests.support.server import ROOT, SOLITAIRE, Server
from tests.support.stores import Redis

DOCKERFILE = (ROOT / "Dockerfile").read_text()


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    no_variables = tmp_path_factory.mktemp("compose") / "env"
    no_variables.touch()
    done = subprocess.run(
        [*find_compose(), "--env-file", no_variables, "config"],
        cwd=ROOT,
        env={"PATH": os.environ["PATH"], "HOME": str(Path.home())},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


def on_loopback(command, port):
    """The command with the container's address and port changed for ours."""
    command = [re.sub(r"\b(8000|6379|5432)\b", str(port), word) for word in command]
    return [word.replace("0.0.0.0", "127.0.0.1") for word in command]


def is_healthy(service, port, program=None):
    kind, *command = on_loopback(service["healthcheck"]["test"], port)
    assert kind == "CMD"
    return (
        subprocess.run([program or command[0], *command[1:]], capture_output=True).returncode == 0
    )


def test_the_image_copies_what_exists_and_does_not_run_as_root():
    copied = [
        name for line in re.findall(r"(?m)^COPY (.+) \S+$", DOCKERFILE) for name in line.split()
    ]
    let_in = re.findall(r"(?m)^!(.+)$", (ROOT / ".dockerignore").read_text())
    assert sorted(copied) == sorted(let_in)
    assert all((ROOT / name).exists() for name in copied)
    assert re.findall(r"(?m)^USER (.+)$", DOCKERFILE) == ["hall"]


def test_only_the_web_service_is_published_and_it_waits_for_the_others(services):
    assert [name for name, service in services.items() if "ports" in service] == ["web"]
    waits = {name: each["condition"] for name, each in services["web"]["depends_on"].items()}
    assert waits == {"postgres": "service_healthy", "redis": "service_healthy"}


async def test_the_commands_and_health_checks_work(services, postgres, new_bot):
    web, cache, database = services["web"], services["redis"], services["postgres"]
    url, account = urlsplit(web["environment"]["DATABASE_URL"]), database["environment"]
    assert (url.hostname, url.password) == ("postgres", account["POSTGRES_PASSWORD"])
    with psycopg.connect(postgres.url, autocommit=True) as admin:  # As the image would.
        admin.execute("CREATE USER {POSTGRES_USER}".format(**account))
        admin.execute("CREATE DATABASE {POSTGRES_DB} OWNER {POSTGRES_USER}".format(**account))

    redis = Redis()
    redis.command = lambda: [*on_loopback(cache["command"], redis.port), "--bind", "127.0.0.1"]
    env = {
        name: value.replace("postgres:5432", f"127.0.0.1:{postgres.port}").replace(
            "redis:6379", f"127.0.0.1:{redis.port}"
        )
        for name, value in web["environment"].items()
    }
    server = Server(env)
    program, *arguments = json.loads(re.search(r"(?m)^CMD (.+)$", DOCKERFILE)[1])
    assert program == "solitaire"
    server.command = lambda: [*SOLITAIRE, *on_loopback(arguments, server.port)]
    pg_isready = postgres.programs / "pg_isready"

    with redis, server:
        assert is_healthy(cache, redis.port)
        assert is_healthy(database, postgres.port, pg_isready)
        assert is_healthy(web, server.port, sys.executable)
        bot = new_bot(server)
        assert (await bot.get("/healthz")).json() == {"database": "ok", "redis": "ok"}
        assert (await (await bot.sit("penta")).ask("d"))["version"] == 1

    assert not is_healthy(cache, redis.port)
    assert not is_healthy(database, redis.port, pg_isready)
    assert not is_healthy(web, server.port, sys.executable)
