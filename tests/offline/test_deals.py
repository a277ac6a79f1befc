import pytest

from games.common.errors import RefusalError
from games.deals import graded_list
from games.deals.deals import new_sealed_deal
from games.engine.difficulty import GRADES
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.fair_play.ranked import ranked_part
from games.fair_play.visible import all_cards
from games.models import Deal, Game, Player, PooledDeal, Tally
from games.offline import api
from tests.offline.device import DEALS, upload
from tests.support.visitors import play


def listed(variant):
    return [n for grade in GRADES for n in graded_list.efforts(VARIANTS[variant], grade)]


def test_a_deal_of_every_game_comes_with_all_of_its_cards(post):
    deals = post(DEALS, wanted=dict.fromkeys(VARIANTS, 1)).json()["deals"]
    assert [deal["variant"] for deal in deals] == list(VARIANTS)
    for deal in deals:
        variant = VARIANTS[deal["variant"]]
        opening = Position.numbered(variant, int(deal["number"]))
        hidden = zip(variant.pile_names, opening.face_down, strict=False)
        assert list(map(tuple, deal["opening"]["piles"].values())) == list(opening.piles)
        assert deal["drawn"] == list(opening.stock)
        assert deal.get("turned_up", {}) == {name: list(cards) for name, cards in hidden if cards}
        assert (deal["difficulty"] in GRADES) == bool(listed(variant.id))


def test_issuing_stores_only_the_guest(post, full_pool):
    pooled = PooledDeal.objects.count()
    nothing = {"deals": [], "main": ["sixty-thieves", "penta"], "recent": []}
    assert post(DEALS, wanted={}).json() == nothing
    assert len({deal["number"] for deal in post(DEALS, wanted={"penta": 5}).json()["deals"]}) == 5
    counts = [model.objects.count() for model in (Player, Deal, Game, PooledDeal)]
    assert counts == [1, 0, 0, pooled]


def test_held_and_played_deals_are_left_out_until_the_list_runs_dry(client, post):
    played, left, *held = listed("penta")
    post("/api/games", variant="penta", number=played)
    first, second = post(DEALS, wanted={"penta": 2}, held={"penta": held}).json()["deals"]
    assert first["number"] == left
    assert second["number"] not in listed("penta")
    assert second["difficulty"] is None
    state = upload(client, "d", variant="penta", number=left).json()
    assert (state["winnable"], state["difficulty"]) == (True, first["difficulty"])


def test_recent_games_come_latest_first(post):
    for number, variant in enumerate(("golf", "penta", "golf", "yukon"), start=1):
        post("/api/games", variant=variant, number=number)
    assert post(DEALS, wanted={}).json()["recent"] == ["yukon", "golf", "penta"]


def test_the_cards_of_a_sealed_deal_are_refused(db):
    with pytest.raises(RefusalError, match="sealed"):
        all_cards(new_sealed_deal(VARIANTS["penta"]))


def test_an_issued_deal_is_not_ranked_for_someone_who_plays_it_online(client, post):
    number = post(DEALS, wanted={"penta": 1}).json()["deals"][0]["number"]
    play(client, variant="penta", number=number)
    game = Game.objects.get()
    assert game.is_result
    assert ranked_part(game) is None
    assert not Tally.objects.exists()


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"wanted": ["penta"]},
        {"wanted": {"chess": 1}},
        {"wanted": {"penta": 6}},
        {"wanted": {"penta": -1}},
        {"wanted": {"penta": True}},
        {"wanted": {"penta": 1}, "held": None},
        {"wanted": {"penta": 1}, "held": {"penta": "123"}},
        {"wanted": {"penta": 1}, "held": {"penta": [["123"]]}},
    ],
)
def test_a_malformed_request_makes_no_guest(post, body):
    assert post(DEALS, body).json()["code"] == "malformed"
    assert not Player.objects.exists()


def test_requests_are_limited(post, clock):
    clock.set("2026-12-25T12:00")
    post(DEALS, wanted={})
    player = Player.objects.get()
    for _ in range(api.DEAL_REQUESTS.most - 1):
        api.DEAL_REQUESTS.spend(player.pk)
    assert post(DEALS, wanted={}).json()["code"] == "rate_limited"
