"""The service worker's script, and the pages that it keeps."""

import json
import re

import pytest
from django.test import Client

from games.engine.variants import VARIANTS
from games.offline import kept_pages
from tests.support.visitors import play

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]


def release_of(client, language):
    response = client.get("/service-worker.js", {"language": language})
    assert response["Cache-Control"] == "no-cache"
    return json.loads(response.text.partition(";\n")[0].removeprefix("self.release = "))


def test_the_worker_lists_everything_that_its_pages_load(client, django_assert_num_queries):
    release = release_of(client, "de")
    assert len(release["pages"]) == 1 + 2 * len(VARIANTS)
    for address in release["pages"].values():
        with django_assert_num_queries(0):
            page = client.get(address, headers={"Accept-Language": "fr"})
        assert '<html lang="de">' in page.text
        loaded = re.findall(r'(?:src|href)="(/(?:static|catalogues)/[^"#]+)', page.text)
        assert loaded
        assert set(loaded) <= set(release["files"])


def test_a_kept_page_is_the_same_for_everyone_and_sets_no_cookie(client):
    play(client, "d d")
    pages = release_of(client, "en")["pages"]
    for name in ("home", "table/penta", "rules/penta"):
        own, strangers = client.get(pages[name]), Client().get(pages[name])
        assert own.content == strangers.content
        assert not own.cookies
        assert not strangers.cookies


def test_an_unchanged_worker_is_not_sent_again(client):
    known = {"If-None-Match": client.get("/service-worker.js")["ETag"]}
    assert client.get("/service-worker.js", headers=known).status_code == 304


def test_each_language_is_a_release_with_only_its_own_catalogue(client):
    english, french = release_of(client, "en"), release_of(client, "fr")
    assert english["id"] != french["id"]
    [catalogue] = set(french["files"]) - set(english["files"])
    assert catalogue.endswith("/fr.js")


@pytest.mark.parametrize(
    "path",
    [
        "/kept/0123456789/en/home",
        "/kept/{release}/xx/home",
        "/kept/{release}/en/table/chess",
        "/kept/{release}/en/account",
        "/service-worker.js?language=xx",
        "/offline/chess",
    ],
)
def test_another_release_or_an_unknown_name_is_not_found(client, path):
    assert client.get(path.format(release=kept_pages.release())).status_code == 404


def test_the_offline_home_page_gives_the_cookie_that_an_upload_needs(client):
    assert "csrftoken" in client.head("/offline").cookies


def test_the_manifest_is_in_the_readers_language(client):
    manifest = client.get("/manifest.webmanifest", headers={"Accept-Language": "de"}).json()
    assert manifest["lang"] == "de"
    assert manifest["shortcuts"][0] == {"name": "Sechzig Räuber", "url": "/play/sixty-thieves"}
