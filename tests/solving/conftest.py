import pytest

from games.services.solving import jobs


@pytest.fixture
def post(client, db):
    return lambda path, **body: client.post(path, body, content_type="application/json")


@pytest.fixture
def searches(monkeypatch):
    """The position of each search that the solver makes in this process."""
    made, solve = [], jobs._solve

    def noted(position, seconds, guide=None):
        made.append(position)
        return solve(position, 10, guide)  # A busy machine must not change a verdict.

    monkeypatch.setattr(jobs, "_solve", noted)
    return made
