"""Where nearly every deal is won, a shorter win is worth more."""

import pytest

from games.models import Deal, Game, Performance, Tally
from tests.ratings.test_rating_games import played, run_worker
from tests.support.lines import winning_line
from tests.support.site_data import known_deal
from tests.support.stored import log_actions, new_player
from tests.support.tables import dealt
from tests.support.tables import played as after

pytestmark = pytest.mark.django_db

NUMBER, WIN = winning_line("freecell")
SHORT = len(WIN)


def new_deal(**levels):
    fields = {name: known_deal("freecell")[name] for name in ("variant", "seed", "cards")}
    return Deal.objects.create(sealed=True, **fields, **levels)


def longer_win(extra):
    """Near its end, a card goes to a cell and back."""
    game = after(dealt(new_deal().rules, int(NUMBER)), WIN[:-1])
    source = WIN[-1].split("-")[0]
    spare = next(move[-2:] for move in game.legal_moves if move[-2] not in (source[0], "f"))
    return [*WIN[:-1], *[f"{source}-{spare}", f"{spare}-{source}"] * (extra // 2), WIN[-1]]


def test_a_win_beats_the_levels_that_lost_or_took_longer():
    levels = {
        "level_scores": [[20], [52, 30], [52], [52], [52]],
        "level_moves": [[40], [SHORT + 30, 60], [SHORT + 10], [SHORT], [SHORT - 4]],
    }
    lines = WIN, longer_win(20), [*WIN[:-1], "resign"]
    games = [played(new_player(f"P{n}"), line, new_deal(**levels)) for n, line in enumerate(lines)]
    run_worker()
    beaten = [(Performance.objects.get(game=game).points - 750) / 250 for game in games]
    assert beaten == [3.5, 2, 1.5]
    assert games[0].deal.par_moves == SHORT + 2
    assert games[0].deal.moves_of_wins[:2] == [None, SHORT + 30]


def test_skill_counts_the_moves_that_a_win_saved():
    player = new_player()
    for line in (WIN, longer_win(200), [*WIN[:-1], "resign"]):
        played(player, line, new_deal())
    tally = Tally.objects.get(period="all")
    assert (tally.total_score, tally.moves_saved) == (52 + 52 + 51, 200 - SHORT)
    assert tally.skill_points == pytest.approx((155 + 200 - SHORT) / 5, abs=0.05)


def test_the_result_gives_par_in_moves_and_a_shorter_win_is_a_personal_best(client, post):
    answers = []
    for line in (longer_win(2), WIN):
        code = post("/api/games", deal=new_deal().code).json()["game"]
        log_actions(Game.objects.get(code=code), line, gap=0)
        run_worker()
        answers.append(client.get(f"/api/games/{code}/rating").json())
    bests = [(each["previous_fewest_moves"], each["personal_best"]) for each in answers]
    assert bests == [(None, False), (SHORT + 2, True)]
    par = round(sum(answers[1]["level_moves"][2:]) / 3)
    assert answers[1]["par_moves"] == client.get(f"/api/games/{code}").json()["par_moves"] == par


def test_with_two_decks_a_win_saves_the_moves_under_400():
    fields = {name: known_deal("lucas")[name] for name in ("variant", "seed", "cards")}
    win = winning_line("lucas")[1]
    played(new_player(), win, Deal.objects.create(sealed=True, **fields))
    assert Tally.objects.get(period="all").moves_saved == 400 - len(win) > 0
