import pytest


@pytest.fixture(autouse=True)
def checks_are_on(settings):
    settings.CHECKS_PLAY = True
