import pytest

from games.common.errors import RefusalError
from games.deals.deals import new_sealed_deal
from games.engine.difficulty import NAMES
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.fair_play.ranked import ranked_part
from games.fair_play.reserved import OFFLINE_NUMBERS
from games.fair_play.visible import all_cards
from games.models import Deal, Game, Player, PooledDeal, Tally
from games.offline import api, winnable
from games.solver.solution import Verdict
from games.solver.solve import solve
from tests.offline.device import DEALS, upload
from tests.support.visitors import play


def listed(variant):
    return list(winnable.efforts(VARIANTS[variant]))


def test_a_deal_of_every_game_comes_with_all_of_its_cards(post):
    deals = post(DEALS, wanted=dict.fromkeys(VARIANTS, 1)).json()["deals"]
    assert [deal["variant"] for deal in deals] == list(VARIANTS)
    for deal in deals:
        variant = VARIANTS[deal["variant"]]
        opening = Position.numbered(variant, int(deal["number"]))
        assert int(deal["number"]) in OFFLINE_NUMBERS
        hidden = zip(variant.pile_names, opening.face_down, strict=False)
        assert list(map(tuple, deal["opening"]["piles"].values())) == list(opening.piles)
        assert deal["drawn"] == list(opening.stock)
        assert deal.get("turned_up", {}) == {name: list(cards) for name, cards in hidden if cards}
        assert (deal["difficulty"] in NAMES) == bool(listed(variant.id))


@pytest.mark.parametrize("variant", ["sixty-thieves", "penta"])
def test_the_solver_wins_a_listed_deal_with_the_listed_effort(variant):
    number, effort = min(winnable.efforts(VARIANTS[variant]).items(), key=lambda each: each[1])
    found = solve(Position.numbered(VARIANTS[variant], int(number)), 30)
    assert (found.verdict, found.effort) == (Verdict.WINNABLE, effort)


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
    assert not game.is_clean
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
