"""The coach with a network, as a `Player`."""

from collections.abc import Sequence

from games.coach.findings import Analysis
from games.coach.learned import analysis, playing, whole_games
from games.coach.levels import BEST, style_of
from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import Variant

_OVERSIGHT = 0.06  # Without it, all the plays of level 4 would be the same game.


class LearnedPlayer:
    grading_levels = (3, 4)

    def advise(self, view: View, level: int, seed: int) -> list[Move]:
        return playing.advise(view, level, seed)

    def analyse(self, views: Sequence[View], line: Sequence[Move]) -> Analysis:
        return analysis.analyse(views, line)

    def varies(self, variant: Variant, level: int) -> bool:
        return bool(style_of(variant, level).oversight)

    def play_out(self, opening: Position, level: int, seed: int) -> tuple[int, int]:
        """Counting moves is slow, so below the best level it gives 0 unless they rank a game."""
        if level == BEST or opening.variant.ranks_by_moves:
            return whole_games.follow_advice(opening, level, seed)
        return whole_games.final_score(opening, style_of(opening.variant, level), seed), 0

    def grading_score(self, opening: Position, level: int, seed: int) -> int:
        style = style_of(opening.variant, level)
        varied = style._replace(oversight=style.oversight or _OVERSIGHT)
        return whole_games.final_score(opening, varied, seed)
