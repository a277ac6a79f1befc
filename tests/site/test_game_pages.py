import re

import pytest

from games.engine.variants import PENTA, VARIANTS
from games.models import Deal
from games.services import deals

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_deal_is_offered_beside_a_winnable_one(client, variant):
    for path in ("/", f"/rules/{variant}", f"/leaderboards/{variant}"):
        links = re.findall(rf'href="/play/{variant}(\?[^"]*)?"', client.get(path).text)
        assert links[-2:] == ["", "?deal=any"], path


@pytest.mark.parametrize("path", ["/", "/daily", "/races"])
def test_the_games_come_in_their_order(client, path):
    main = client.get(path).text.partition("<main>")[2]
    places = [main.index(f'"{variant}"') for variant in VARIANTS]
    assert places == sorted(places)


def test_a_deal_is_called_winnable_only_once_it_has_been_solved(client):
    deal = deals.numbered_deal(PENTA, 9)
    unchecked = client.get(deal.get_absolute_url()).text
    assert "may have no win" in unchecked
    assert "Difficulty" not in unchecked

    Deal.objects.filter(pk=deal.pk).update(effort=10**9)
    solved = client.get(deal.get_absolute_url()).text
    assert "may have no win" not in solved
    assert "Difficulty: <strong>very hard</strong>" in solved
