"""The coach of the games with no hidden card, as a `Player`."""

from collections.abc import Sequence

from games.coach.findings import Analysis
from games.coach.open_games import analysis, playing
from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import Variant


class OpenPlayer:
    grading_levels = (1, 2)

    def advise(self, view: View, level: int, seed: int) -> list[Move]:
        return playing.advise(view.position, level, seed)

    def analyse(self, views: Sequence[View], line: Sequence[Move]) -> Analysis:
        return analysis.analyse([view.position for view in views])

    def varies(self, variant: Variant, level: int) -> bool:
        return playing.is_weak(level)

    def play_out(self, opening: Position, level: int, seed: int) -> tuple[int, int]:
        return playing.play_out(opening, level, seed)

    def grading_score(self, opening: Position, level: int, seed: int) -> int:
        return playing.play_out(opening, level, seed)[0]
