import sqlite3

import pytest
from django.core.exceptions import ImproperlyConfigured

from solitaire_site import environment


def test_allowed_hosts_may_be_pasted_addresses(monkeypatch):
    monkeypatch.setenv("ALLOWED_HOSTS", "localhost:8741, HTTPS://Cards.example/ [::1]:80 *.a.b *")
    assert environment.allowed_hosts() == ["localhost", "cards.example", "[::1]", ".a.b", "*"]


def test_a_host_with_a_path_is_refused(monkeypatch):
    monkeypatch.setenv("ALLOWED_HOSTS", "cards.example/solitaire")
    with pytest.raises(ImproperlyConfigured, match="under a path"):
        environment.allowed_hosts()


def test_an_old_sqlite_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(ImproperlyConfigured, match=r"3\.33 or later"):
        environment.database(tmp_path)
