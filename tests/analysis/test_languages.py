"""A worker stores an analysis once, for readers of any language."""

import pytest

from games.models import CoachResult
from tests.support.coached import coached_line
from tests.support.visitors import play

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]


def mistakes(client, game, language):
    path, headers = f"/api/games/{game.code}/analysis", {"Accept-Language": language}
    return client.post(path, {}, "application/json", headers=headers).json()["mistakes"]


def test_a_stored_reason_is_worded_for_each_reader_and_an_old_one_stays_english(client):
    game = play(client, [*coached_line("penta", 4, 1)[:120], "resign"], number="4")
    # In a test, the job runs inside the first request, with that request's language active.
    german, french, english = (mistakes(client, game, code) for code in ("de", "fr", "en"))
    assert len({each[0]["reason"] for each in (german, french, english)}) == 3
    assert english[0]["reason"].startswith("This ")
    assert set(english[0]) == {"version", "moves", "better", "cost", "extra_moves", "reason"}

    result = CoachResult.objects.get()
    for mistake in result.answer["mistakes"]:
        del mistake["sentence"]
    result.save()
    assert mistakes(client, game, "de") == english
