"""Installed far from the checkout, with nothing but Python on the PATH."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.processes.server import ROOT, Server


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the files that a commit of the work tree would hold."""
    folder = tmp_path_factory.mktemp("source")
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), names.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@localhost")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Copy"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(params=["wheel", "git"])
def programs(request, source, tmp_path):
    """The bin folder of a new virtualenv that holds the project."""
    wanted = f"git+{source.as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, source)  # By way of the sdist.
        (wanted,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    folder = tmp_path / "venv" / "bin"
    pip = (sys.executable, "-m", "pip", "--python", folder / "python")
    run(*pip, "install", "--no-compile", "-c", ROOT / "requirements.txt", wanted, cwd=tmp_path)
    return folder


async def test_solitaire_serve_serves_the_whole_site(programs, new_bot, request):
    env = {"PATH": str(programs), "PYTHONPATH": ""}
    with Server(env, program=[str(programs / "solitaire")]) as server:
        bot, assets = new_bot(server), set()
        for path in ("/", "/play/penta", "/rules/sixty-thieves", "/leaderboards", "/admin/login/"):
            page = await bot.get(path)
            assert page.status_code == 200, path
            assets |= set(re.findall(r'"(/static/[^"#]+\.\w+)', page.text))

        assert {".css", ".js"} <= {asset[asset.rindex(".") :] for asset in assets}
        for asset in assets:
            response = await bot.get(asset)
            assert response.status_code == 200, asset
            assert "immutable" in response.headers["Cache-Control"]

        german = await bot.request("GET", "/rules", headers={"Accept-Language": "de-AT"})
        assert "Sechzig Räuber" in german.text
        [catalogue] = re.findall(r'"(/catalogues/[^"]+)"', german.text)
        assert "Talon" in (await bot.get(catalogue)).text
        assert (await bot.get("/service-worker.js?language=de")).status_code == 200

        assert (await (await bot.sit("penta")).ask("d"))["stock"] == 100
        assert (await bot.get("/api/variants/penta")).json()["has_coach"]
        assert (await bot.get("/api/puzzles")).json()["puzzles"] >= 200
        if request.node.callspec.id == "git":
            return
        # This waits for the installed copy's worker to compile the solver, so it is done once.
        body = {"variant": "penta-fives", "winnable": True}
        assert (await bot.request("POST", "/api/games", json=body, timeout=120)).json()["winnable"]
