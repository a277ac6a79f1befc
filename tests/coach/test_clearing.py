"""The coach for games of clearing."""

from dataclasses import replace
from random import Random

import pytest

from games.coach.advice import advise
from games.coach.clearing import policy, rollouts
from games.coach.clearing.styles import Style
from games.coach.levels import BEST, LEVELS
from games.coach.players import player_for
from games.coach.sampling.samples import sample
from games.coach.view import View
from games.engine import moves
from games.engine.dealing import Stock
from games.engine.game import Game, Status
from games.engine.position import Position
from games.engine.variants.clearing import GOLF, PYRAMID, TRIPEAKS
from games.solver.clearing.encoding import Encoding
from games.solver.clearing.method import best_line
from games.solver.lines import replay

GAMES = pytest.mark.parametrize("variant", [GOLF, TRIPEAKS, PYRAMID], ids=lambda v: v.id)
OTHER_GAMES = [
    replace(GOLF, waste=TRIPEAKS.waste, stock=Stock()),
    replace(PYRAMID, stock=Stock(redeals=None, shows_next=True)),
    replace(
        PYRAMID, stock=Stock(redeals=1), rows=0, dealing=TRIPEAKS.dealing, places=TRIPEAKS.places
    ),
]


def wander(variant, number, most_moves):
    position, chance = Position.numbered(variant, number), Random(number)
    for _ in range(most_moves):
        if legal := moves.legal_moves(position):
            position = moves.make(position, chance.choice(legal))
    return position


@pytest.mark.parametrize("variant", [GOLF, TRIPEAKS, PYRAMID, *OTHER_GAMES])
@pytest.mark.parametrize("level", LEVELS[:-1])
def test_each_turn_reveals_or_scores_until_the_game_is_over(variant, level):
    for number in range(1, 4):
        position = wander(variant, number, 12 * number)
        while line := advise(View.of(position), level, number):
            *earlier, before, after = replay(position, line)
            assert {each.revealed for each in (*earlier, before)} == {position.revealed}
            assert after.revealed > before.revealed or after.score > before.score
            position = after
        assert Game(position).status in (Status.WON, Status.LOST)


@GAMES
def test_quick_play_chooses_alike_wherever_the_hidden_cards_lie(variant):
    for number in range(1, 41):
        view, chosen = View.of(wander(variant, number, number % 20)), set()
        for seed in range(4):
            guess = sample(view, seed)
            coach = policy.load(Encoding(guess), guess, Style(), 0)
            chosen.add(rollouts.choose(coach.base, 0))
        assert len(chosen) == 1, number


@GAMES
def test_a_rollout_scores_as_play_from_views_does(variant):
    """So it cannot have read a hidden card."""
    style = Style(foresight=policy.style_of(variant, BEST).foresight)
    for number in range(1, 16):
        position = opening = Position.numbered(variant, number)
        while any(card[0] != "K" or not variant.removes_pairs for card in View.of(position).unseen):
            if not (line := policy._play_turn(sample(View.of(position), 0), style, 0)):
                break
            position = replay(position, line)[-1]
        rest = best_line(position, most_effort=policy.FINAL_EFFORT).moves
        assert policy.rollout(opening) == replay(position, rest)[-1].score, number


def test_after_a_redeal_the_best_level_plays_perfectly():
    for number in range(1, 7):
        position = replay(Position.numbered(PYRAMID, number), ["d"] * 25)[-1]
        best = replay(position, best_line(position).moves)[-1].score
        assert player_for(PYRAMID).play_out(position, BEST, 0)[0] == best


@GAMES
def test_higher_levels_score_more(variant):
    openings = [Position.numbered(variant, number) for number in range(1, 7)]
    weak, strong = [
        sum(player_for(variant).play_out(opening, level, 0)[0] for opening in openings)
        for level in (1, 4)
    ]
    assert weak < strong


@GAMES
def test_only_the_weak_levels_vary_with_the_seed(variant):
    opening, player = Position.numbered(variant, 3), player_for(variant)
    assert len({player.play_out(opening, 1, seed) for seed in range(4)}) > 1
    assert player.play_out(opening, 4, 0) == player.play_out(opening, 4, 1)
