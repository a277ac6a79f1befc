"""A family's policy, as a `Player`."""

from collections.abc import Sequence

from games.coach.findings import Analysis
from games.coach.sampling import analysis
from games.coach.sampling.policy import Policy as Policy
from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import Variant
from games.solver.lines import replay

_LAST_VARYING_LEVEL = 3


class SamplingPlayer:
    grading_levels = (2, 3)

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def advise(self, view: View, level: int, seed: int) -> list[Move]:
        return self._policy.advise(view, level, seed)

    def analyse(self, views: Sequence[View], line: Sequence[Move]) -> Analysis:
        return analysis.analyse(self._policy, views, line)

    def varies(self, variant: Variant, level: int) -> bool:
        return level <= _LAST_VARYING_LEVEL

    def play_out(self, opening: Position, level: int, seed: int) -> tuple[int, int]:
        position, made = opening, 0
        while not position.is_won and (line := self.advise(View.of(position), level, seed)):
            position, made = replay(position, line)[-1], made + len(line)
        return position.score, made

    def grading_score(self, opening: Position, level: int, seed: int) -> int:
        return self.play_out(opening, level, seed)[0]
