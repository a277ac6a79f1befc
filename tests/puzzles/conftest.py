import pytest

from tests.puzzles.samples import sample


@pytest.fixture
def puzzle():
    return sample()


@pytest.fixture
def send(client, db):
    """Posts a puzzle's moves, or with none gives up. It returns the answer's JSON."""

    def post(puzzle, moves=None, browser=client):
        path = f"/api/puzzles/{puzzle.code}/{'give-up' if moves is None else 'moves'}"
        return browser.post(path, {"moves": moves}, "application/json").json()

    return post
