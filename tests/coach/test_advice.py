import random
from statistics import fmean

import pytest

from benchmarks.coach.strength import play
from games.coach.advice import advise
from games.coach.learned import searching
from games.coach.levels import LEVELS, Style
from games.coach.sampling.samples import sample
from games.coach.states import read_view
from games.coach.view import View
from games.engine import moves
from games.engine.equivalence import key
from games.engine.errors import MalformedInputError
from games.engine.game import Game, Status
from games.engine.position import Position
from games.engine.variants import PENTA, SIXTY_THIEVES, VARIANTS
from games.solver.lines import replay
from tests.support.coached import coached_line


def positions_of(variant, number=1, level=4):
    return replay(
        Position.numbered(VARIANTS[variant], number), coached_line(variant, number, level)
    )


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_turn_is_legal_ends_when_it_reveals_a_card_and_is_the_same_again(variant, level):
    positions = positions_of(variant)
    for position in random.Random(level).sample(positions, min(4, len(positions))):
        line = advise(View.of(position), level)
        *earlier, reached = replay(position, line)
        assert all(each.revealed == position.revealed for each in earlier)
        if line and reached.revealed == position.revealed:
            assert reached.score > max(each.score for each in earlier)
        assert line or position.redeals or not position.stock_left or position.is_won

        advise(View.of(Position.numbered(position.variant, 2)), 3)  # No search affects the next.
        assert advise(View.of(position), level) == line


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_view_has_no_trace_of_the_hidden_cards_and_survives_its_state(variant):
    for position in positions_of(variant)[::5]:
        view, guess = View.of(position), sample(View.of(position), seed=1)
        assert View.of(guess) == View.of(position.masked()) == read_view(view.as_state()) == view
        assert key(view.position) == key(position)
        assert moves.legal_moves(guess) == moves.legal_moves(position)


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_advises_legally_after_random_moves(variant):
    rng, position = random.Random(3), Position.numbered(VARIANTS[variant], 3)
    for count in range(200):
        if not (legal := moves.legal_moves(position)):
            break
        position = moves.make(position, rng.choice(legal))
        if count % 10 == 0:
            reached = replay(position, advise(View.of(position), 4))[-1]
            assert (reached.revealed, reached.score) >= (position.revealed, position.score)


@pytest.mark.parametrize("variant", ["sixty-thieves", "penta"])
def test_levels_that_are_far_apart_score_in_their_order(variant):
    deals = [Position.numbered(VARIANTS[variant], number) for number in range(1, 21)]
    weak, strong = (fmean(play(deal, level).score for deal in deals) for level in (1, 4))
    assert strong > weak + 10


def test_the_best_level_stops_only_when_the_game_is_over():
    for number in range(1, 6):
        position = positions_of("penta", number, level=1)[-1]
        while line := advise(View.of(position)):
            position = replay(position, line)[-1]
        assert Game(position).status in (Status.WON, Status.LOST)


def test_the_network_treats_all_suits_alike():
    view = View.of(positions_of("sixty-thieves")[120])
    rotation = str.maketrans("CSHD", "SHDC")
    piles = tuple(tuple(card.translate(rotation) for card in pile) for pile in view.piles)
    value, rotated = (
        searching.search(each, Style(0, 0))[0].value for each in (view, View(SIXTY_THIEVES, piles))
    )
    assert rotated == pytest.approx(value, abs=0.01)
    assert view.position.score < value < SIXTY_THIEVES.card_count


def test_an_option_has_the_value_of_its_last_position_valued_afresh():
    """The search updates its sums move by move."""
    for position in positions_of("sixty-thieves")[20:200:15]:
        view = View.of(position)
        for option in searching.search(view, Style(50, 50), options=4):
            afresh = searching.search(view.after(option.moves), Style(0, 0))[0].value
            assert option.value == pytest.approx(afresh, abs=0.01)


def test_rollouts_give_both_positions_the_same_stocks():
    view = View.of(Position.numbered(PENTA, 1))
    assert searching.compare([view, view], 5, 10**9, 20) == [(0, 0), (0, 0)]


def test_the_seed_varies_a_weak_level():
    deal = Position.numbered(PENTA, 1)
    assert play(deal, 1, seed=1).line == play(deal, 1, seed=1).line != play(deal, 1, seed=2).line


def test_an_unknown_level_is_refused():
    with pytest.raises(MalformedInputError, match="from 1 to 5"):
        advise(View.of(Position.numbered(PENTA, 1)), 6)
