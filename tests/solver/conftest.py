import pytest

from games.solver.solve import warm_up


@pytest.fixture(scope="session", autouse=True)
def compiled_solver():
    warm_up()
