import pytest

from tests.tournaments.helpers import Visitor, fill_pool


@pytest.fixture
def ada(db, clock):
    clock.set("2026-12-25T12:00")
    fill_pool()
    return Visitor()


@pytest.fixture
def code(ada):
    """An open tournament of two deals, which Ada hosts. It closes at 15:00."""
    made = ada.host()
    ada.do("me", name="Ada")
    return made
