import json
import os
import pty
import subprocess

import pytest

from games.engine.variants import SIXTY_THIEVES
from tests.support.processes.server import SOLITAIRE, site_environment
from tests.support.tables import dealt


@pytest.fixture
def solve(tmp_path):
    def run(*arguments, stderr=subprocess.PIPE):
        command = [*SOLITAIRE, "solve", *arguments]
        env = site_environment(tmp_path / "data")
        return subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=stderr, text=True)

    return run


def test_json_has_a_line_for_each_deal_with_moves_that_the_engine_accepts(solve, tmp_path):
    done = solve("Sixty Thieves", "1-2", "#4", "--seconds", "30", "--json")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["number"] for answer in answers] == ["1", "2", "4"]
    for answer in answers:
        assert set(answer) == {"number", "verdict", "moves", "seconds"}
        game = dealt(SIXTY_THIEVES, int(answer["number"]))
        for move in answer["moves"]:
            game = game.play(move)
        assert (answer["verdict"], game.status) == ("winnable", "won")
    assert done.stderr.endswith("3 of 3 deals: 3 winnable, 0 unwinnable, 0 unknown\n")
    assert not (tmp_path / "data").exists()


def test_one_deal_is_answered_in_words_and_moves(solve):
    verdict, line = solve("penta", "ms617").stdout.splitlines()
    assert verdict.startswith("Penta 617: unwinnable; the best line found scores ")
    assert f"scores {line.count('-f')} of 104" in verdict


def test_a_terminal_sees_progress_after_each_deal(solve):
    screen, terminal = pty.openpty()
    solve("penta-fives", "1..3", "--json", stderr=terminal)
    shown = os.read(screen, 10_000).decode()
    os.close(screen)
    os.close(terminal)
    assert all(f"{done} of 3 deals" in shown for done in range(4))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("canfield 1", "Choose one of: sixty-thieves, penta"),
        ("penta 1 abc", "'abc': A deal number is a whole number"),
        ("penta 0", "starts at 1"),
        ("penta 9-3", "A range counts up"),
        ("penta 1-99999999999", "at most 1,000,000 deals"),
        ("penta 1 --seconds 0", "above 0"),
        ("penta 1 --seconds nan", "above 0"),
        ("penta 1 --seconds soon", "above 0"),
    ],
)
def test_bad_input_is_refused_before_any_deal_is_solved(solve, arguments, message):
    done = solve(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
