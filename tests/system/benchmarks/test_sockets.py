import re
import subprocess
import sys

import pytest

from tests.support.processes.server import ROOT


@pytest.mark.parametrize(
    "command",
    [
        "throughput --sockets 2 --rounds 1 --baseline .",
        "hints --sockets 2 --rounds 1 --searches 1",
        "tournament --players 3 --deals 2 --seconds 2 --rounds 1",
        "long_game --events 200 --samples 3",
        pytest.param(
            "many_players --players 5 --seconds 2 --settle 0",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="reads /proc"),
        ),
    ],
)
def test_a_benchmark_plays_its_games_and_reports_a_ratio(command):
    words = f"-m benchmarks.{command} --stores sqlite".split()
    done = subprocess.run([sys.executable, *words], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert re.search(r"ratio \d+\.\d\d", done.stdout)
