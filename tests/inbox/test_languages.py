import pytest

from tests.friends.people import people, tournament_of

pytestmark = pytest.mark.django_db


def test_a_stored_notice_is_worded_for_whoever_reads_it(clock):
    ada, ben = people("Ada <100%>", "Ben")
    ada.browser.cookies["django_language"] = "fr"
    ada.follow(ben)
    assert ben.texts() == ["Ada <100%> now follows you."]
    ben.browser.cookies["django_language"] = "de"
    assert ben.texts() == ["Ada <100%> folgt dir jetzt."]
    clock.advance(days=3, seconds=1)
    page = ben.browser.get("/inbox").text
    assert "<bdi>Ada &lt;100%&gt;</bdi> folgt dir jetzt." in page
    assert "vor 3\u00a0Tagen" in page


def test_a_weekly_tournament_is_named_in_the_readers_language():
    ada, ben = people("Ada", "Ben")
    weekly = tournament_of(ada.player, week="2026-W52")
    weekly.name = "Weekly Penta"
    weekly.save()
    ada.to(ben, "invite", tournament=weekly.code)
    ben.browser.cookies["django_language"] = "es"
    assert ben.texts() == ["Ada te invita al torneo Penta de la semana."]
