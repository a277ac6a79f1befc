"""scripts/serve, with a stand-in for Python that writes down how it was called."""

import shutil
import subprocess

import pytest

from tests.support.processes.server import ROOT

STAND_IN = """#!/bin/sh
case "$1 $2" in
"-m venv") mkdir -p .venv/bin && cp "$0" .venv/bin/python && touch .venv/bin/pip ;;
"-c "*) exit "$IS_TOO_OLD" ;;
esac
echo "$*" >>calls
"""


@pytest.fixture
def serve(tmp_path):
    checkout = tmp_path / "a checkout"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    for name in ("requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, checkout)
    python = tmp_path / "python"
    python.write_text(STAND_IN)
    python.chmod(0o755)

    def run(*arguments, is_too_old=False):
        (checkout / "calls").write_text("")
        env = {"PATH": "/usr/bin:/bin", "PYTHON": python, "IS_TOO_OLD": str(int(is_too_old))}
        command = [checkout / "scripts" / "serve", *arguments]
        done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
        return done, (checkout / "calls").read_text().splitlines()

    run.checkout = checkout
    return run


def test_it_installs_only_when_the_requirements_change(serve):
    def modules():
        return [call.split()[1] for call in serve()[1]]

    assert modules() == ["venv", "pip", "solitaire_site.cli"]
    assert modules() == ["solitaire_site.cli"]
    (serve.checkout / "requirements.txt").write_text("django\n")
    assert modules() == ["pip", "solitaire_site.cli"]


def test_it_passes_arguments_on(serve):
    assert serve("--port", "9000")[1][-1] == "-m solitaire_site.cli serve --port 9000"


def test_it_says_when_python_is_too_old(serve):
    done, calls = serve(is_too_old=True)
    assert (done.returncode, calls) == (1, [])
    assert "Python 3.11 to 3.14" in done.stderr
