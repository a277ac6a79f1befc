import re

import pytest

from games.engine.variants import VARIANTS

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_deal_is_offered_beside_a_winnable_one(client, variant):
    home = ["/"] if VARIANTS[variant].is_main else []
    for path in (*home, f"/rules/{variant}", f"/leaderboards/{variant}"):
        links = re.findall(rf'href="/play/{variant}(\?[^"]*)?"', client.get(path).text)
        assert links[-2:] == ["", "?deal=any"], path


@pytest.mark.parametrize("path", ["/", "/daily", "/races"])
def test_the_games_come_in_their_order(client, full_pool, path):
    main = client.get(path).text.partition("<main ")[2]
    places = [main.index(f'="{variant}"') for variant in VARIANTS]
    assert places == sorted(places)
