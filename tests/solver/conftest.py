import sys
from importlib import import_module
from itertools import count

import pytest

from games.engine.variants import VARIANTS
from games.solver import solve
from games.solver.families import family_of


@pytest.fixture(scope="session", autouse=True)
def loaded_searches():
    for family in filter(None, map(family_of, VARIANTS.values())):
        import_module(f"{solve.__package__}.{family}.method")


@pytest.fixture(autouse=True)
def counted_time(monkeypatch):
    """Each reading takes 4 ms, about one slice of a search, so a busy machine changes nothing."""
    readings = count(step=0.004)
    for name, module in sys.modules.items():
        if name.startswith("games.solver.") and "monotonic" in vars(module):
            monkeypatch.setattr(module, "monotonic", readings.__next__)
    return readings.__next__
