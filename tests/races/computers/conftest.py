import pytest


@pytest.fixture(autouse=True)
def stopped_clock(db, clock):
    clock.set("2026-12-25T12:00")
