import re
import subprocess
import sys

from tests.support.processes.programs import find_chromium
from tests.support.processes.server import ROOT


def test_the_benchmark_reports_frames_and_a_first_game_is_small():
    find_chromium()
    command = [sys.executable, "-m", "benchmarks.table", "--frames", "10"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert len(re.findall(r"table, script: median \d", done.stdout)) == 2
    sizes = [int(size) for size in re.findall(r"first game in \w+: (\d+) KB", done.stdout)]
    assert len(sizes) == 2
    assert all(50 < size < 350 for size in sizes), sizes
