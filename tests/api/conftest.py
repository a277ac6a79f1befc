import pytest


@pytest.fixture
def post(client, db):
    return lambda path, body: client.post(path, body, content_type="application/json")
