import pytest

from tests.clubs.helpers import CLUB
from tests.tournaments.helpers import Visitor, fill_pool


@pytest.fixture
def ada(db, clock):
    clock.set("2026-12-25T12:00")  # A Friday.
    fill_pool()
    return Visitor()


@pytest.fixture
def club(ada):
    """A private club that Ada organises."""
    made = ada.do("clubs", **CLUB)
    ada.do("me", name="Ada")
    return made
