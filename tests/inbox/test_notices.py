from datetime import timedelta

import pytest

from games.common import context
from games.inbox import notices
from games.models import Entrant, Notice, Player
from tests.friends.people import club_of, crowd, people, tournament_of

pytestmark = pytest.mark.django_db


def test_a_visitor_has_an_empty_inbox_and_stays_a_visitor(client, post):
    assert client.get("/api/inbox").json() == {"items": [], "unread": 0}
    assert "Nothing yet" in client.get("/inbox").text
    assert post("/api/inbox/read").json() == {"unread": 0}
    assert not Player.objects.exists()


def test_only_a_post_marks_notices_as_read_and_only_those_that_were_seen():
    ada, bob, cy = people("Ada", "Bob", "Cy")
    bob.follow(ada), ada.follow(bob), ada.browser.get("/inbox")
    seen = ada.inbox()[0]["id"]
    cy.follow(ada)
    assert ada.get("/api/inbox")["unread"] == 2
    assert ada.post("/api/inbox/read", through=seen).json() == {"unread": 1}
    assert [item["read"] for item in ada.inbox()] == [False, True]
    assert ada.post("/api/inbox/read").json() == {"unread": 0}
    assert bob.get("/api/inbox")["unread"] == 1


@pytest.mark.parametrize("through", ["1", -1, True, None, 2**63, 1.5])
def test_a_bad_id_is_refused(post, through):
    assert post("/api/inbox/read", through=through).json()["code"] == "malformed"


def test_names_stay_text():
    ada, bob = people("Ada", "<i>{name}</i>")
    club = club_of(bob.player)
    club.name = "<b>{player}</b>"
    club.save()
    bob.to(ada, "invite", club=club.code)
    assert ada.texts() == ["<i>{name}</i> invites you to the club <b>{player}</b>."]
    page = ada.browser.get("/inbox").text
    assert "<bdi>&lt;b&gt;{player}&lt;/b&gt;</bdi>" in page
    assert "<i>{name}" not in page


def test_a_clubs_members_hear_once_that_its_tournament_is_open():
    member, entrant, outsider = people("Ada", "Bob", "Cy")
    tournament = tournament_of(entrant.player, club=club_of(member.player, entrant.player))
    notices.tournament_opened(tournament), notices.tournament_opened(tournament)
    assert member.texts() == entrant.texts() == ["The tournament Winter Cup is open."]
    assert (member.inbox()[0]["url"], outsider.inbox()) == (tournament.get_absolute_url(), [])


@pytest.mark.parametrize(("hours", "told"), [(0, 0), (1, 1)])
def test_a_host_hears_of_the_opening_only_after_a_wait(hours, told):
    (host,) = people("Ada")
    opens_at = context.now() + timedelta(hours=hours)
    notices.tournament_opened(tournament_of(host.player, host=host.player, opens_at=opens_at))
    assert len(host.inbox()) == told


def test_500_entrants_get_their_results_once_in_a_few_queries(django_assert_max_num_queries):
    ada, bob = people("Ada", "Bob")
    tournament = tournament_of(ada.player, bob.player, *crowd(498), status="finished")
    Entrant.objects.filter(rank=500).update(player=None)
    with django_assert_max_num_queries(10):  # SQLite takes the rows in several statements.
        notices.tournament_finished(tournament)
    notices.tournament_finished(tournament)
    assert Notice.objects.count() == 499
    assert ada.texts() == ["You won Winter Cup, with a total of 999."]
    assert bob.texts() == ["You finished Winter Cup in place 2 of 500, with a total of 998."]


def test_a_full_inbox_drops_its_oldest_notice(django_assert_max_num_queries):
    ada, bob = people("Ada", "Bob")
    ada.follow(bob)
    Notice.objects.bulk_create(
        Notice(player=ada.player, sender=each, kind="follower")
        for each in crowd(notices.MOST_NOTICES)
    )
    bob.follow(ada)
    with django_assert_max_num_queries(8):
        texts = ada.texts()
    assert len(texts) == notices.MOST_NOTICES
    assert (texts[0], texts[-1]) == ("Bob now follows you.", "Extra 1 now follows you.")
    assert len(bob.inbox()) == 1
