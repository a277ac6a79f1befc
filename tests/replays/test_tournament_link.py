from games.models import Club, Tournament
from tests.tournaments.helpers import Visitor, fill_pool


def test_a_replay_links_to_its_tournament_unless_that_is_hidden_from_the_viewer(db):
    fill_pool()
    ada = Visitor()
    code = ada.host()
    (game,) = ada.score(code, 1)
    ada.do(f"tournaments/{code}/close")
    assert f'href="/tournament/{code}"' in ada.get(f"/game/{game.code}/replay").text

    Tournament.objects.filter(code=code).update(
        club=Club.objects.create(name="Us", is_private=True)
    )
    page = ada.get(f"/game/{game.code}/replay").text
    assert ('id="scrubber"' in page, code in page) == (True, False)
