"""Measures a deal by having the coach play it. Each move is still chosen from a view alone."""

from collections.abc import Iterator

from games.coach import whole_games
from games.coach.grades import bounds
from games.coach.levels import LEVELS, LevelResults, style_of
from games.coach.open_games import playing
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
    scores = (_final_score(opening, level, seed=0) for level in LEVELS[:2])
    return opening.variant.card_count in scores


def level_results(opening: Position) -> LevelResults:
    if not opening.variant.is_open:
        return LevelResults(level_scores(opening))
    scores, moves = [], []
    for level in LEVELS:
        seeds = range(_PLAYS_OF_A_WEAK_LEVEL if playing.is_weak(level) else 1)
        plays = [playing.play_out(opening, level, seed) for seed in seeds]
        scores.append([score for score, _ in plays])
        moves.append([made for _, made in plays])
    return LevelResults(scores, moves if opening.variant.ranks_by_moves else None)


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
    levels = (1, 2) if variant.is_open else (3, 4)
    for play in range(1, plays + 1):
        score = _final_score(opening, levels[play > plays // 2], seed=play)
        wins += score == variant.card_count
        totals = range(wins, wins + plays - play + 1)
        yield {HARD if total <= hard else EASY if total >= easy else MODERATE for total in totals}


def _final_score(opening: Position, level: int, seed: int) -> int:
    if opening.variant.is_open:
        return playing.play_out(opening, level, seed)[0]
    style = style_of(opening.variant, level)
    varied = style._replace(oversight=style.oversight or _OVERSIGHT)
    return whole_games.final_score(opening, varied, seed)
