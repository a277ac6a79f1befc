"""Measures a deal by having the coach play it. Each move is still chosen from a view alone."""

from collections.abc import Iterator

from games.coach.grades import bounds
from games.coach.levels import LEVELS, LevelResults
from games.coach.players import player_for
from games.engine.difficulty import EASY, HARD, MODERATE
from games.engine.position import Position

_PLAYS_OF_A_WEAK_LEVEL = 8


def grade(opening: Position) -> str:
    return next(grades.pop() for grades in _possible_grades(opening) if len(grades) == 1)


def has_grade(opening: Position, wanted: str) -> bool:
    """For a search among shuffles: it stops as soon as the grade is out of reach."""
    return all(wanted in grades for grades in _possible_grades(opening))


def is_won_by_a_beginner(opening: Position) -> bool:
    """By level 1 or 2, exactly as `advise` plays them."""
    player = player_for(opening.variant)
    scores = (player.grading_score(opening, level, seed=0) for level in LEVELS[:2])
    return opening.variant.goal in scores


def level_results(opening: Position) -> LevelResults:
    """A level that overlooks moves plays several times, as its games vary."""
    variant, player = opening.variant, player_for(opening.variant)
    scores, moves = [], []
    for level in LEVELS:
        seeds = range(_PLAYS_OF_A_WEAK_LEVEL if player.varies(variant, level) else 1)
        plays = [player.play_out(opening, level, seed) for seed in seeds]
        scores.append([score for score, _ in plays])
        moves.append([made for _, made in plays])
    return LevelResults(scores, moves if variant.ranks_by_moves else None)


def _possible_grades(opening: Position) -> Iterator[set[str]]:
    """After each play, the grades that the remaining plays could still give."""
    variant, player, wins = opening.variant, player_for(opening.variant), 0
    hard, easy, plays = bounds(variant)
    for play in range(1, plays + 1):
        level = player.grading_levels[play > plays // 2]
        wins += player.grading_score(opening, level, seed=play) == variant.goal
        totals = range(wins, wins + plays - play + 1)
        yield {HARD if total <= hard else EASY if total >= easy else MODERATE for total in totals}
