"""Until the close, the only cards that leave the site are those of a player's own table."""

import pytest

from games.models import Deal
from tests.support.visitors import play
from tests.tournaments.helpers import Visitor

FORBIDDEN = (403, "forbidden")


@pytest.fixture
def scene(ada, code):
    """Bob has played every deal, and shows his games. Cleo is at her first."""
    bob, cleo, stranger = Visitor().join(code), Visitor().join(code), Visitor()
    play(stranger, "")
    game, _ = bob.score(code, 2, 1)
    bob.do(f"games/{game.code}/watchable", watchable=True)
    ada.score(code, 5, 5)
    Deal.objects.update(level_scores=[[70]] * 5)
    return game, cleo.play(code, "d"), {"bob": bob, "cleo": cleo, "host": ada, "stranger": stranger}


def test_nobody_else_sees_a_game_or_starts_its_deal(scene):
    game, _, people = scene
    for who in ("cleo", "host", "stranger"):
        visitor = people[who]
        assert visitor.get(f"/api/games/{game.code}").status_code == 403
        assert visitor.refusal(f"games/{game.code}/look") == FORBIDDEN
        assert "This tournament is still on" in visitor.get(f"/game/{game.code}").text
    for who in ("bob", "host", "stranger"):
        assert people[who].refusal("games", deal=game.deal.code) == FORBIDDEN


def test_not_even_its_own_player_gets_a_replay_or_help(scene):
    game, _, people = scene
    for visitor in people.values():
        for path in ("/api/games/{}/replay", "/api/games/{}/rating", "/game/{}/record.txt"):
            assert visitor.get(path.format(game.code)).status_code == 403
        assert "This tournament is still on" in visitor.get(f"/game/{game.code}/replay").text
        for route in ("review", "analysis", "retry"):
            assert visitor.refusal(f"games/{game.code}/{route}", version=1) == FORBIDDEN
        assert visitor.get(f"/deal/{game.deal.code}").status_code == 403
        assert visitor.get(f"/deal/{game.deal.code}/preview.png").status_code == 404
    assert people["bob"].get(f"/api/games/{game.code}").json()["par"] is None


def test_a_game_in_play_gets_no_hint_and_no_rival_to_follow(scene):
    game, playing, people = scene
    cleo = people["cleo"]
    for ask in ("coach", "hint", "verdict"):
        assert cleo.refusal(f"games/{playing.code}/advice", version=1, ask=ask) == FORBIDDEN
    assert cleo.refusal(f"games/{playing.code}/review") == FORBIDDEN
    resumed = cleo.do("games", deal=game.deal.code, beat=game.code)
    assert (resumed["game"], resumed["challenge"], resumed["clean"]) == (playing.code, None, True)


def test_after_the_close_every_replay_opens_beside_par(scene, code):
    game, _, people = scene
    host, profile = people["host"], game.player.get_absolute_url()
    assert host.read(code)["replays"] is None
    assert game.deal.code not in host.get(profile).text
    replays = host.do(f"tournaments/{code}/close")["replays"]
    assert (replays["par"], replays["games"][1][0]) == ([70, 70], game.code)
    assert game.code in host.get(profile).text
    for who in ("bob", "cleo", "host"):
        assert people[who].get(f"/api/games/{game.code}/replay").status_code == 200
    assert people["bob"].get(f"/api/games/{game.code}").json()["par"] == 70
    assert people["stranger"].do("games", deal=game.deal.code)["tournament"] is None
