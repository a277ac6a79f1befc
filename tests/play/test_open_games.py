"""Stored games that have no stock."""

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.accounts import merging
from games.deals import deals
from games.engine.variants import BAKERS_GAME, FREECELL
from games.models import Game, Player
from games.play import starting
from games.records import snapshots
from tests.support.stored import begin, log_actions, new_player

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("action", "status"), [("resign", "resigned"), ("t1-c1", "lost")])
def test_a_deal_with_no_way_to_score_ends_through_its_log(action, status):
    game = begin(variant=BAKERS_GAME, number=29532)
    assert snapshots.load(game).game.status == "playing"
    log_actions(game, action)
    assert Game.objects.get().status == snapshots.load(game).game.status == status


def test_an_undo_costs_no_more_queries_than_a_move():
    game = starting.start_or_resume(new_player(), deals.new_sealed_deal(FREECELL))
    counts = []
    for action in ("t1-c1", "undo"):
        with CaptureQueriesContext(connection) as queries:
            log_actions(game, action)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_login_keeps_the_game_that_has_gone_further():
    user = User.objects.create(username="ada")
    account, guest = Player.objects.create(name="Ada", user=user), new_player()
    deal = deals.get_or_create_numbered(FREECELL, 1)
    log_actions(starting.start_or_resume(account, deal), "t1-c1", gap=0)
    longer = log_actions(starting.start_or_resume(guest, deal), "t2-c1 t3-c2 t4-c3", gap=0)
    merging.merge(guest, user)
    assert account.games.get(status="playing").pk == longer.pk
