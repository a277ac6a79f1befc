import json
import subprocess
import sys

from games.coach.view import View
from games.engine.position import Position
from games.engine.variants import PENTA
from games.solver.lines import replay
from tests.support.processes.server import ROOT

COMMAND = [sys.executable, "-m", "solitaire_site.cli", "coach"]


def test_a_program_plays_a_whole_game_a_line_at_a_time():
    position, pipe = Position.numbered(PENTA, 1), subprocess.PIPE
    with subprocess.Popen([*COMMAND, "--level", "4"], cwd=ROOT, stdin=pipe, stdout=pipe) as coach:
        while True:
            coach.stdin.write(json.dumps(View.of(position).as_state()).encode() + b"\n")
            coach.stdin.flush()
            answer = json.loads(coach.stdout.readline())
            assert answer["reason"].endswith(".")
            if not answer["moves"]:
                break
            position = replay(position, answer["moves"])[-1]
    assert (coach.returncode, position.stock_left) == (0, 0)
    assert position.score > 20


def test_each_bad_line_gets_an_error_and_the_next_is_answered():
    state = View.of(Position.numbered(PENTA, 1)).as_state()
    good = json.dumps(state).encode()
    lines = [b"\xef\xbb\xbf" + good, b"", b"{", b"\xff", b"[" * 90_000, b"x" * 300_000]
    lines += [json.dumps(state | {"stock": 5}).encode(), good]
    done = subprocess.run(COMMAND, cwd=ROOT, input=b"\r\n".join(lines), capture_output=True)
    first, *errors, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, first) == (0, b"", last)
    assert first["moves"][-1] == "d"
    causes = ["JSON", "JSON", "JSON", "at most 100,000 bytes", "leave 101 cards"]
    assert all(cause in each["error"] for cause, each in zip(causes, errors, strict=True))


def test_an_unknown_level_is_refused():
    done = subprocess.run([*COMMAND, "--level", "6"], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 2
    assert "choose from 1, 2, 3, 4, 5" in done.stderr
