import pytest

from games.workers import solving


@pytest.fixture
def searches(monkeypatch):
    """The position of each search that the solver makes in this process."""
    made, solve = [], solving.solve

    def noted(position, seconds, guide=None):
        made.append(position)
        return solve(position, 10, guide)  # A busy machine must not change a verdict.

    monkeypatch.setattr(solving, "solve", noted)
    return made
