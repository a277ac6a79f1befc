"""Measures a deal by having the coach play it. Each move is still chosen from a view alone."""

from collections.abc import Iterator

from games.coach import whole_games
from games.coach.grades import bounds
from games.coach.levels import LEVELS, style_of
from games.engine.difficulty import EASY, HARD, MODERATE
from games.engine.position import Position

_OVERSIGHT = 0.06  # Without it, all the plays of level 4 would be the same game.
_PLAYS_OF_A_WEAK_LEVEL = 8


def grade(opening: Position) -> str:
    return next(grades.pop() for grades in _possible_grades(opening) if len(grades) == 1)


def has_grade(opening: Position, wanted: str) -> bool:
    """For a search among shuffles: it stops as soon as the grade is out of reach."""
    return all(wanted in grades for grades in _possible_grades(opening))


def is_won_by_a_beginner(opening: Position) -> bool:
    """By level 1 or 2, exactly as `advise` plays them."""
    styles = (style_of(opening.variant, level) for level in LEVELS[:2])
    scores = (whole_games.final_score(opening, style, seed=0) for style in styles)
    return opening.variant.card_count in scores


def level_scores(opening: Position) -> list[list[int]]:
    """Each level's results. One that overlooks moves plays several times, as its games vary."""
    scores = []
    for level in LEVELS[:-1]:
        style = style_of(opening.variant, level)
        seeds = range(_PLAYS_OF_A_WEAK_LEVEL if style.oversight else 1)
        scores.append([whole_games.final_score(opening, style, seed) for seed in seeds])
    return [*scores, [whole_games.best_level_score(opening)]]


def _possible_grades(opening: Position) -> Iterator[set[str]]:
    """After each play, the grades that the remaining plays could still give."""
    variant, wins = opening.variant, 0
    hard, easy, plays = bounds(variant)
    styles = style_of(variant, 3), style_of(variant, 4)._replace(oversight=_OVERSIGHT)
    for play in range(1, plays + 1):
        score = whole_games.final_score(opening, styles[play > plays // 2], seed=play)
        wins += score == variant.card_count
        totals = range(wins, wins + plays - play + 1)
        yield {HARD if total <= hard else EASY if total >= easy else MODERATE for total in totals}
