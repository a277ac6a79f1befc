import re
import subprocess
import sys

from tests.support.processes.server import ROOT


def test_the_benchmark_loads_its_games_and_reports_a_ratio():
    small = ["--games", "2000", "--rounds", "1", "--stores", "sqlite"]
    command = [sys.executable, "-m", "benchmarks.pages", *small]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert re.search(r"worst ratio \d+\.\d\d", done.stdout)
