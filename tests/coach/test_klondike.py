"""The coach for Klondike."""

from random import Random

import pytest

from games.coach.advice import advise
from games.coach.klondike import policy
from games.coach.klondike.policy import rollout
from games.coach.levels import LEVELS
from games.coach.players import player_for
from games.coach.view import View
from games.engine import moves
from games.engine.notation import DRAW
from games.engine.position import Position
from games.engine.variants.klondike import KLONDIKE, KLONDIKE_3
from games.solver.klondike.cards import CARDS
from games.solver.lines import replay
from games.solver.solve import solve

GAMES = pytest.mark.parametrize("variant", [KLONDIKE, KLONDIKE_3], ids=lambda v: v.id)


def follow(position, level):
    """Play to the end, checking that each turn reveals with its last move alone, or scores."""
    while line := advise(View.of(position), level):
        *_, before, after = replay(position, line)
        assert before.revealed == position.revealed
        assert after.revealed > position.revealed or after.score > position.score
        position = after
    return position


@GAMES
@pytest.mark.parametrize("level", LEVELS)
def test_every_turn_makes_progress_from_any_position(variant, level):
    for seed in range(2 if level == LEVELS[-1] else 6):
        position, chance = Position.numbered(variant, seed + 1), Random(seed)
        for _ in range(25 * seed):
            position = moves.make(position, chance.choice(moves.legal_moves(position)))
        end = follow(position, level)
        if level > 3:
            assert not solve(end, 1).moves


@GAMES
def test_a_good_level_wins_far_more_than_a_beginner(variant):
    def wins(level):
        openings = (Position.numbered(variant, number) for number in range(1, 31))
        return sum(player_for(variant).play_out(each, level, 0)[0] == 52 for each in openings)

    assert wins(4) >= wins(1) + 4


@GAMES
def test_it_plays_an_ace_before_it_draws(variant):
    opening = Position.numbered(variant, 1)
    assert all(advise(View.of(opening), level)[-1].endswith("-f1") for level in (4, 5))


def test_the_draws_of_a_later_pass_belong_to_one_turn():
    position, lines = Position.numbered(KLONDIKE_3, 2), []
    while line := advise(View.of(position), 4):
        lines.append(line)
        position = replay(position, line)[-1]
    assert any(line[:2] == [DRAW, DRAW] for line in lines)


def test_only_the_weak_levels_vary_with_the_seed():
    player, opening = player_for(KLONDIKE_3), Position.numbered(KLONDIKE_3, 2)
    for level in LEVELS[:4]:
        games = {player.play_out(opening, level, seed) for seed in range(4)}
        assert (len(games) > 1) == (level <= 3)


def turned_up_by_rollout(variant):
    """The cards that were in sight when the last rollout ended."""
    node = policy._workspace(variant.stock.cards)["node"]
    return {card for n, card in enumerate(CARDS) if (node["home"] | node["face_up"]) >> n & 1}


def reshuffled(position, kept, chance):
    """The face-down cards change places, but for those in `kept`."""
    others = [card for pile in position.face_down for card in pile if card not in kept]
    chance.shuffle(others)
    piles = (tuple(c if c in kept else others.pop() for c in pile) for pile in position.face_down)
    return position._replace(face_down=tuple(piles))


@GAMES
def test_a_rollout_does_not_peek(variant):
    differences = 0
    for number in range(1, 21):
        opening = Position.numbered(variant, number)
        score, shown = rollout(opening), turned_up_by_rollout(variant)
        for seed in range(3):
            assert rollout(reshuffled(opening, shown, Random(seed))) == score
            differences += rollout(reshuffled(opening, set(), Random(seed))) != score
    assert differences > 20
