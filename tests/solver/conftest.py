from itertools import count

import pytest

from games.solver import easier, search, shorten, solve
from games.solver.cells import passes, restarts


@pytest.fixture(scope="session", autouse=True)
def compiled_solver():
    solve.warm_up()


@pytest.fixture(autouse=True)
def counted_time(monkeypatch):
    """Each reading takes 4 ms, about one slice of a search, so a busy machine changes nothing."""
    readings = count(step=0.004)
    for module in (easier, search, shorten, solve, passes, restarts):
        monkeypatch.setattr(module, "monotonic", readings.__next__)
    return readings.__next__
