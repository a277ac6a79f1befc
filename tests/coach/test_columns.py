"""The coach for Spider, Scorpion and the Yukons."""

from functools import reduce

import pytest

from games.coach.columns import policy, rollouts, styles
from games.coach.levels import BEST, LEVELS
from games.coach.players import player_for
from games.coach.view import View
from games.engine import moves
from games.engine.cards import DECK, RANKS
from games.engine.position import Position
from games.engine.variants.spider import SPIDER_1, SPIDER_2, SPIDER_4
from games.engine.variants.yukon import RUSSIAN_SOLITAIRE, SCORPION, YUKON
from games.solver.columns.passes import Search, as_moves
from games.solver.lines import replay
from tests.support.tables import table

GAMES = pytest.mark.parametrize(
    "variant",
    [SPIDER_1, SPIDER_2, SPIDER_4, SCORPION, YUKON, RUSSIAN_SOLITAIRE],
    ids=lambda variant: variant.id,
)
CLUBS = " ".join(rank + "C" for rank in reversed(RANKS))


@GAMES
@pytest.mark.parametrize("level", LEVELS)
def test_every_turn_ends_on_its_only_new_card_or_on_a_higher_score(variant, level):
    position, turns = Position.numbered(variant, 2), 0
    while line := policy.advise(View.of(position), level, seed=1):
        *_, before, after = replay(position, line)
        assert before.revealed == position.revealed
        assert after.revealed > position.revealed or after.score > before.score
        position, turns = after, turns + 1
        if level == BEST and turns == 2:
            return
    assert turns
    assert not position.stock_left


@GAMES
def test_a_rollout_plays_as_a_player_who_has_only_a_view(variant):
    config = styles.rollout_pass(variant)
    for number in range(1, 7):
        opening = position = Position.numbered(variant, number)
        made = 0
        while True:
            search = Search(View.of(position).position)
            search.run(config)
            found = search.line_to(search.options[0]) if search.options else search.best_line()
            if not (line := as_moves(position, found)):
                break
            position, made = reduce(moves.make, line, position), made + len(line)
        assert policy.rollout(opening) == position.score
        assert rollouts.last_table(opening, config)["moves"] == made


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_fills_the_empty_columns_to_deal(level):
    home = {f"f{n}": CLUBS for n in range(1, 7)}
    start = table(SPIDER_1, f"{CLUBS[:-3]} AC AC", t1=CLUBS[:-3], **home)
    line = policy.advise(View.of(start), level, seed=0)
    assert (len(line), line[-1]) == (10, "d")
    replay(start, line)


@pytest.mark.parametrize("level", LEVELS)
def test_circular_moves_get_no_advice(level):
    tops = {"t1": "9S 8H", "t2": "9C", "t3": "2C", "t4": "2S", "t5": "2H", "t6": "2D", "t7": "4C"}
    rest = [f"#{card}" for card in DECK if card not in " ".join(tops.values())]
    piles = {name: " ".join([*rest[n::7], top]) for n, (name, top) in enumerate(tops.items())}
    start = table(YUKON, **piles)
    assert moves.legal_moves(start) == ["t1-t2"]
    assert policy.advise(View.of(start), level, seed=0) == []


def test_only_the_weak_levels_vary_with_the_seed():
    view = View.of(Position.numbered(SPIDER_2, 1))
    counts = [len({tuple(policy.advise(view, n, seed)) for seed in range(20)}) for n in LEVELS]
    assert min(counts[:3]) > 1
    assert counts[3:] == [1, 1]


@pytest.mark.parametrize("variant", [SPIDER_2, YUKON], ids=lambda variant: variant.id)
def test_level_4_scores_far_more_than_level_1(variant):
    openings = [Position.numbered(variant, number) for number in range(1, 31)]
    weak, strong = (
        sum(player_for(variant).play_out(each, level, 0)[0] for each in openings)
        for level in (1, 4)
    )
    assert strong > 1.4 * weak
