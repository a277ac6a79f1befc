from collections import Counter
from html import unescape

import pytest
from django.test import Client

from games.engine import moves
from games.engine.builds import Build
from games.engine.cards import DECK
from games.engine.variants import BAKERS_GAME, PENTA, PENTA_FIVES, SIXTY_THIEVES, VARIANTS, Variant
from games.models import Deal, Game, Player
from games.tutorial.lesson import games_like, lesson_for
from tests.support.visitors import play

CLIMBING = Build("up", by_suit=False, ends_with="K")
FROM_THE_KING = (Build("down", by_suit=True, starts_with="K", ends_with="A"),) * 4
PLAIN = [variant for variant in VARIANTS.values() if variant.is_plain]
# Games that a site might add. The second has too few columns to hold the lesson's cards.
ADDED = [
    Variant("high-road", "High Road", 1, 3, (CLIMBING,) * 7, FROM_THE_KING),
    Variant("one-lane", "One Lane", 1, 2, (CLIMBING,), FROM_THE_KING),
]


@pytest.mark.parametrize("variant", [*PLAIN, *ADDED], ids=lambda each: each.id)
def test_every_move_of_a_lesson_is_legal_and_uses_the_card_that_it_names(variant):
    position, steps = lesson_for(variant)
    cards = [card for pile in (*position.piles, position.stock) for card in pile]
    assert Counter(cards) == Counter(DECK * variant.decks)
    for step in steps:
        position = moves.make(position, moves.check(position, step.move))
        landed = "w" if step.move == "d" else step.move.split("-")[1]
        assert position.top(variant.pile_index[landed]) == step.card
    assert {step.build for step in steps} >= set(variant.builds.values())
    assert 6 <= len(steps) <= 8


def test_a_lesson_shows_whether_suits_matter():
    def matches(variant):
        steps = lesson_for(variant).steps
        return {step.card[1] == step.onto[1] for step in steps if step.onto}

    assert (matches(SIXTY_THIEVES), matches(PENTA)) == ({True}, {False})


def test_one_lesson_teaches_the_games_with_its_rules():
    assert games_like(SIXTY_THIEVES) == [
        "sixty-thieves",
        "forty-thieves",
        "limited",
        "eighty-thieves",
    ]
    assert games_like(PENTA_FIVES) == ["penta-fives"]
    assert games_like(BAKERS_GAME) == ["bakers-game"]  # Its columns build as the Thieves' do.


def test_a_game_with_no_stock_and_no_cells_is_taught_without_them():
    position, steps = lesson_for(
        Variant("laid-out", "Laid Out", 1, 4, (CLIMBING,) * 13, FROM_THE_KING)
    )
    for step in steps:
        position = moves.make(position, moves.check(position, step.move))
    assert [step.kind for step in steps] == ["start", "build", "score", "fill"]


@pytest.mark.django_db
class TestThePage:
    def test_it_stores_nothing_and_leads_to_an_easy_deal(self, client):
        page = client.get("/learn")
        assert "Learn Sixty Thieves" in page.text
        assert "one lower, in the same suit" in page.text
        assert 'href="/play/sixty-thieves?deal=easy"' in page.text
        assert "Play an easy deal" in page.text
        assert not any(model.objects.exists() for model in (Game, Deal, Player))

    def test_it_teaches_the_game_that_is_named(self, client):
        page = client.get("/learn", {"game": " PENTA "})
        assert "one lower, in any suit" in page.text
        assert "An Ace follows a King" in page.text

    @pytest.mark.parametrize(
        ("game", "rules"),
        [
            ("freecell", ["in the other colour", "4 cells holds any one", "takes any card"]),
            ("eight-off", ["lower, in the same suit", "8 cells holds any one", "only a King"]),
        ],
    )
    def test_it_teaches_cells(self, client, game, rules):
        page = client.get("/learn", {"game": game}).text
        assert [rule for rule in rules if rule not in page] == []

    @pytest.mark.parametrize("game", ["klondike", "spider-1", "golf", "pyramid", "josephine"])
    def test_a_game_with_no_lesson_offers_none_and_leads_to_its_rules(self, client, game):
        assert client.get("/learn", {"game": game}).url == f"/rules/{game}"
        sent = play(Client(), "d resign", variant=game, number="1")
        for path in (f"/rules/{game}", f"/deal/{sent.deal.code}?beat={sent.code}"):
            assert "/learn" not in client.get(path).text.partition("<main")[2].split("</main>")[0]
        rules = client.get("/learn", {"game": game, "next": f"/game/{sent.code}"}, follow=True)
        assert "Back to your game" in rules.text

    def test_an_unknown_game_is_a_clear_error(self, client):
        page = client.get("/learn", {"game": "whist"})
        assert (page.status_code, "There is no such game" in page.text) == (404, True)

    def test_a_challenge_gets_its_own_game_and_is_returned_to(self, client):
        game = play(Client(), "d resign", variant="penta-fives")
        challenge = f"/deal/{game.deal.code}/play?beat={game.code}"
        page = client.get("/learn", {"next": challenge})
        assert "Learn Penta Fives" in page.text
        assert unescape(page.text).count(f'href="{challenge}"') == 2
        assert "Take the challenge" in page.text

    @pytest.mark.parametrize(
        "path",
        ["https://example.org/", "//example.org", "/\\example.org", "javascript:1", "/\0", "//["],
    )
    def test_it_never_leads_off_the_site(self, client, path):
        page = client.get("/learn", {"next": path, "game": "penta"})
        assert page.context["next_path"] == "/play/penta?deal=easy"

    @pytest.mark.parametrize("path", ["/", "/play", "/play/whist", "/deal/nothing", "/?beat"])
    def test_a_path_with_no_game_gets_the_first_game(self, client, path):
        page = client.get("/learn", {"next": path})
        assert (page.context["variant"], page.context["next_path"]) == (SIXTY_THIEVES, path)
