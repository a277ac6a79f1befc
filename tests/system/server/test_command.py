"""The `solitaire` command and its environment."""

import socket
import subprocess

import pytest

from solitaire_site import __version__
from tests.support.processes.process import free_port
from tests.support.processes.server import SOLITAIRE, Server, site_environment


@pytest.fixture
def solitaire(tmp_path):
    def run(*arguments, **env):
        environment = site_environment(tmp_path, env)
        command = [*SOLITAIRE, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)

    return run


def assert_explained(done, words):
    assert done.returncode != 0
    assert words in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_the_version(solitaire):
    assert solitaire("--version").stdout.strip() == __version__


@pytest.mark.parametrize(
    ("arguments", "words"),
    [([], "required"), (["serve", "--port", "70000"], "a port is a number")],
)
def test_wrong_arguments(solitaire, arguments, words):
    assert_explained(solitaire(*arguments), words)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://user:sesame@127.0.0.1/hall"),
        ("DATABASE_URL", "postgres://user:sesame@127.0.0.1:port/hall"),
        ("DATABASE_URL", "postgres://user:sesame@127.0.0.1"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("REDIS_URL", "redis://:sesame@127.0.0.1:port"),
        ("SOLITAIRE_RATE_LIMITS", "maybe"),
        ("SOLITAIRE_PROXIES", "127.0.0.1"),
        ("SOLITAIRE_HTTPS", "on"),  # With no proxy.
        ("SOLITAIRE_METRICS_TOKEN", "sesame"),
        ("CSRF_TRUSTED_ORIGINS", "cards.example"),
        ("SOLITAIRE_DATA_DIR", f"{__file__}/data"),
    ],
)
def test_a_wrong_variable_is_named_without_its_password(solitaire, name, value):
    done = solitaire("serve", "--port", "0", **{name: value})
    assert_explained(done, name)
    assert "sesame" not in done.stderr


def test_a_public_site_does_not_start_with_debug_on(solitaire):
    env = {"SOLITAIRE_HTTPS": "on", "SOLITAIRE_PROXIES": "1", "SOLITAIRE_DEBUG": "on"}
    assert_explained(solitaire("serve", "--port", "0", **env), "Turn SOLITAIRE_DEBUG off")


def test_a_django_command_also_names_a_wrong_variable(solitaire):
    assert_explained(solitaire("manage", "migrate", REDIS_URL="6379"), "REDIS_URL")


def test_a_database_that_does_not_answer(solitaire):
    url = f"postgres://hall@127.0.0.1:{free_port()}/hall"
    assert_explained(solitaire("serve", "--port", "0", DATABASE_URL=url), "cannot use the database")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [("solitaire.sqlite3", "junk" * 99, "cannot use the database"), ("secret-key", "", "is empty")],
    ids=["database", "key"],
)
def test_a_damaged_file(solitaire, tmp_path, name, content, words):
    (tmp_path / name).write_text(content)
    assert_explained(solitaire("serve", "--port", "0"), words)


def test_a_port_that_is_taken(solitaire):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = solitaire("serve", "--port", str(taken.getsockname()[1]))
    assert_explained(done, "Try another with --port")


async def test_the_server_says_where_it_is_and_keeps_its_key_private(server, new_bot):
    assert (await new_bot(server).get("/healthz")).json() == {
        "database": "ok",
        "redis": "unused",
        "solver": "ok",
    }
    assert f"Patience Hall is open at {server.url}" in server.log
    assert (server.data_dir / "secret-key").stat().st_mode & 0o077 == 0


async def test_hosts_and_rate_limits_can_be_set(new_bot):
    env = {"ALLOWED_HOSTS": "cards.example, 127.0.0.1", "SOLITAIRE_RATE_LIMITS": "off"}
    with Server(env) as server:
        bot = new_bot(server)
        for host, status in (("cards.example", 200), ("localhost", 400)):
            response = await bot.request("GET", "/api/me", headers={"Host": host})
            assert response.status_code == status

        tab = await bot.sit("penta")
        ids = [await tab.send("sync") for _ in range(3000)]
        assert {(await tab.answer_to(sent))["type"] for sent in ids} == {"state"}
