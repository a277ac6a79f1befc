import pytest
from django.test import Client

from games.coach import grading
from games.deals import graded, graded_list, jobs, pool
from games.engine.difficulty import GRADES
from games.engine.position import Position
from games.engine.variants import PENTA, PENTA_FIVES, VARIANTS
from games.models import Deal, Game, PooledDeal
from games.play import starting
from tests.support.site_data import known_deal
from tests.support.stored import begin, log_actions, new_player


def start(post, **body):
    return post("/api/games", variant="penta", **body).json()


def play_one(post):
    log_actions(Game.objects.get(code=start(post)["game"]), "d")


@pytest.mark.parametrize("typed", [*GRADES, " Hard "])
def test_with_an_empty_pool_a_numbered_deal_comes_at_once(post, typed):
    play_one(post)
    state, grade = start(post, difficulty=typed), typed.strip().lower()
    assert (state["difficulty"], state["winnable"], state["par"]) == (grade, True, None)
    assert state["number"] in graded_list.efforts(PENTA, grade)


def test_a_pooled_deal_of_the_grade_comes_first_and_is_sealed(post):
    play_one(post)
    for grade in ("easy", "hard"):
        PooledDeal.objects.create(**known_deal("penta"), grade=grade)
    state = start(post, difficulty="hard", winnable=True)
    assert (state["difficulty"], state["number"]) == ("hard", None)
    assert PooledDeal.objects.get().grade == "easy"


def test_a_chosen_difficulty_leaves_the_reserve_to_races(post, settings):
    settings.POOL_SIZE = 10
    PooledDeal.objects.create(**known_deal("penta"), grade="hard")
    assert start(post, difficulty="hard")["number"]


@pytest.mark.parametrize(
    "body", [{"difficulty": each} for each in ("very hard", "", 3, ["easy"], True)]
)
def test_an_unknown_difficulty_is_refused_and_stores_nothing(post, body):
    assert start(post, **body)["code"] == "malformed"
    assert start(post, difficulty="easy", number="1")["code"] == "malformed"
    assert not Deal.objects.exists()


def test_a_newcomer_gets_a_first_deal_unless_they_choose_otherwise(client, post):
    def asked(query="", who=client):
        return who.get(f"/play/penta{query}").context["setup"]["start"]

    assert asked() == {"variant": "penta", "difficulty": "easy"}
    assert asked("?deal=Hard")["difficulty"] == "hard"
    assert asked("?deal=winnable") == {"variant": "penta", "winnable": True}
    assert asked("?deal=any") == {"variant": "penta"}
    state = post("/api/games", asked()).json()
    assert state["number"] in graded_list.efforts(PENTA, graded_list.FIRST)

    log_actions(Game.objects.get(code=state["game"]), "d")
    assert asked() == {"variant": "penta", "winnable": True}
    assert asked(who=Client())["difficulty"] == "easy"


def test_no_numbered_deal_comes_twice_until_all_have_been_dealt(db):
    player, numbers = new_player(), graded_list.efforts(PENTA_FIVES, "hard")
    dealt = [
        starting.start_or_resume(player, graded.take(PENTA_FIVES, "hard", player.pk)).deal.number
        for _ in range(len(numbers) + 1)
    ]
    assert set(dealt[:-1]) == set(numbers)
    assert dealt[-1] in numbers


def test_a_number_that_was_played_before_gains_its_grade(db):
    numbers = graded_list.efforts(PENTA_FIVES, "hard")
    known = {begin(variant=PENTA_FIVES, number=int(number)).deal for number in numbers}
    deal = graded.take(PENTA_FIVES, "hard", new_player().pk)
    assert deal in known
    assert Deal.objects.get(pk=deal.pk).difficulty == "hard"


def test_an_idle_worker_grades_old_deals_and_then_finds_the_missing_grade(
    db, settings, monkeypatch
):
    settings.POOL_SIZE = 6
    for variant in VARIANTS:
        grades = ["hard", "moderate", "moderate", "moderate", "hard", "easy"]
        if variant == PENTA_FIVES.id:
            grades[-1] = "moderate"
        PooledDeal.objects.bulk_create(PooledDeal(**known_deal(variant), grade=g) for g in grades)
    old = PooledDeal.objects.create(**known_deal("penta"))

    assert pool.top_up()
    old.refresh_from_db()
    assert old.grade == grading.grade(Position.deal(PENTA, old.cards.split()))

    monkeypatch.setattr(jobs, "DEAL_SECONDS", 20)
    assert pool.top_up()
    found = PooledDeal.objects.latest("pk")
    assert (found.variant, found.grade) == (PENTA_FIVES.id, "easy")
    assert grading.grade(Position.deal(PENTA_FIVES, found.cards.split())) == "easy"
    assert not pool.top_up()


def test_a_pool_that_is_not_prefilled_is_filled_once_its_game_is_played(post, settings):
    settings.POOL_SIZE = 1
    for variant in VARIANTS.values():
        if variant.prefills_pool:
            PooledDeal.objects.create(**known_deal(variant.id), grade="easy")
    assert not pool.top_up()
    post("/api/games", variant="eight-off", number="1")
    assert pool.top_up()
    assert PooledDeal.objects.latest("pk").variant == "eight-off"
