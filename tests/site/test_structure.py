"""The rules of the layout that import-linter cannot hold."""

import re
import subprocess
import sys
from collections import Counter

from tests.support.processes.server import ROOT

SOURCE = ("benchmarks", "frontend", "games", "solitaire_site", "tests")


def test_no_folder_holds_more_than_sixteen_modules():
    modules = Counter(
        path.parent.relative_to(ROOT).as_posix()
        for folder in SOURCE
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".js") and path.name != "__init__.py"
    )
    assert modules["games/races"] > 0
    assert [folder for folder, count in modules.items() if count > 16] == []


def test_only_fair_play_writes_looks_and_clean_marks_or_reads_a_stock():
    pattern = re.compile(
        r"Look\.objects\.\w*create|update\(is_clean|\.is_clean = |\.stock\[|\.face_down\["
    )
    features = {
        path.relative_to(ROOT).parts[1]
        for path in (ROOT / "games").rglob("*.py")
        if pattern.search(path.read_text())
    }
    # The coach's own tests show that it uses a secret card only once a move has revealed it.
    assert features - {"engine", "solver", "coach", "migrations"} == {"fair_play"}


def test_importing_the_site_patches_nothing_and_starts_nothing():
    check = """
import threading
import solitaire_site.asgi, solitaire_site.commands.serve
from daphne import http_protocol, ws_protocol
print(http_protocol.WebRequest.__module__, ws_protocol.WebSocketFactory.protocol.__module__)
print(threading.active_count())
"""
    printed = subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True)
    assert printed.split() == ["daphne.http_protocol", "daphne.ws_protocol", "1"]
