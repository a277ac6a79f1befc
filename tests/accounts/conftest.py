import pytest
from django.test import Client

from tests.support.visitors import sign_up


@pytest.fixture
def ada(db):
    """A browser that is logged in to Ada's account."""
    browser = Client()
    assert sign_up(browser, "Ada", email="ada@example.org").status_code == 302
    return browser
