import os
import subprocess
import sys
from pathlib import Path

import pytest

PRINT_VALUES = """
from games.coach.learned import searching
from games.coach.levels import style_of
from games.coach.view import View
from games.engine.position import Position
from games.engine.variants import VARIANTS

for variant in map(VARIANTS.get, ("sixty-thieves", "penta", "forty-thieves", "penta-fives")):
    for number in range(1, 26):
        view = View.of(Position.numbered(variant, number))
        print(searching.search(view, style_of(variant, 5), options=3))
"""


def values(**environment):
    return subprocess.check_output(
        [sys.executable, "-c", PRINT_VALUES],
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        text=True,
        timeout=240,
    ).splitlines()


@pytest.mark.slow
def test_the_oldest_processor_finds_the_same_values_to_the_last_bit(tmp_path):
    here = values()
    assert len(set(here)) >= 50
    assert values(NUMBA_CPU_NAME="generic", NUMBA_CACHE_DIR=str(tmp_path)) == here
