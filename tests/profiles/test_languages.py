import re

from games.models import Performance
from games.rankings import player_ratings
from tests.support.results import result
from tests.support.stored import new_player


def test_a_german_profile_has_decimal_commas_in_its_text_and_none_in_its_drawings(client, db):
    player = new_player()
    for score, points in ((10, 1000), (11, 1500), (13, 1100)):
        game = result(None, score, player=player)
        Performance.objects.create(game=game, version=game.version, score=score, points=points)
    player_ratings.recount(player, ["penta"])
    english = client.get(player.get_absolute_url()).text
    german = client.get(player.get_absolute_url(), headers={"Accept-Language": "de"}).text
    assert "<dd>11.3</dd>" in english
    assert "<dd>11,3</dd>" in german
    assert "3 beendete Partien" in german
    drawn = re.compile(r"<(?:polyline|polygon|rect) [^>]*>")
    assert "<polyline" in german
    assert drawn.findall(german) == drawn.findall(english)
