"""The coach with a network, in the relatives of Forty Thieves."""

from statistics import fmean

import pytest

from benchmarks.coach.strength import play
from games.coach.advice import advise
from games.coach.learned import searching
from games.coach.levels import BEST, Style
from games.coach.players import player_for
from games.coach.view import View
from games.engine.position import Position
from games.engine.variants.thieves_relatives import (
    EIGHTY_THIEVES,
    JOSEPHINE,
    LIMITED,
    LUCAS,
    STREETS,
)
from games.solver.lines import replay


@pytest.mark.parametrize(
    "variant", [JOSEPHINE, LUCAS, LIMITED, STREETS, EIGHTY_THIEVES], ids=lambda each: each.id
)
def test_a_strong_level_scores_more_than_a_beginner(variant):
    deals = [Position.numbered(variant, number) for number in range(1, 13)]
    score = player_for(variant).grading_score
    weak, strong = (fmean(score(deal, level, 0) for deal in deals) for level in (1, 4))
    assert strong > weak + 5


def test_it_moves_a_run_as_one_with_no_column_to_spare():
    opening = Position.numbered(JOSEPHINE, 2)
    line = play(opening, 4).line
    befores = zip(replay(opening, line), line, strict=False)
    assert any(":" in move and not View.of(before).empty_columns for before, move in befores)


@pytest.mark.parametrize("level", [2, BEST])
def test_where_moves_rank_a_game_it_counts_those_that_it_advises(level):
    opening = Position.numbered(LUCAS, 1)
    played = play(opening, level, seed=3)
    assert player_for(LUCAS).play_out(opening, level, 3) == (played.score, len(played.line))


@pytest.mark.parametrize("draws", [127, 128])
def test_it_advises_with_the_whole_stock_of_four_decks_in_the_waste(draws):
    position = replay(Position.numbered(EIGHTY_THIEVES, 1), ["d"] * draws)[-1]
    assert replay(position, advise(View.of(position)))[-1].score > 0


def test_in_streets_suits_are_alike_as_long_as_they_keep_their_partners():
    opening = Position.numbered(STREETS, 1)
    view = View.of(replay(opening, play(opening, 4).line[:60])[-1])

    def value(suits):
        renaming = str.maketrans("CSHD", suits)
        piles = tuple(tuple(card.translate(renaming) for card in pile) for pile in view.piles)
        return searching.search(View(STREETS, piles), Style(0, 0))[0].value

    assert value("DHCS") == pytest.approx(value("CSHD"), abs=0.01)
    assert value("CHSD") != pytest.approx(value("CSHD"), abs=0.01)
