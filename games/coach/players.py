"""The kinds of coach, and which one plays a game."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Protocol, cast

from games.coach.findings import Analysis
from games.coach.learned.player import LearnedPlayer
from games.coach.open_games.player import OpenPlayer
from games.coach.sampling.player import Policy, SamplingPlayer
from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import Variant
from games.solver.families import family_of


class Player(Protocol):
    @property
    def grading_levels(self) -> tuple[int, int]:
        """The two levels whose wins grade a deal."""

    def advise(self, view: View, level: int, seed: int) -> list[Move]: ...

    def analyse(self, views: Sequence[View], line: Sequence[Move]) -> Analysis: ...

    def varies(self, variant: Variant, level: int) -> bool:
        """Whether the level overlooks moves, so that its games differ with the seed."""

    def play_out(self, opening: Position, level: int, seed: int) -> tuple[int, int]:
        """The score and the number of moves with which the level ends a game."""

    def grading_score(self, opening: Position, level: int, seed: int) -> int:
        """The score of a game that differs with the seed, at any of the grading levels."""


@cache
def player_for(variant: Variant) -> Player:
    match family_of(variant):
        case "beam":
            return LearnedPlayer()
        case "cells":
            return OpenPlayer()
        case family:
            return SamplingPlayer(cast(Policy, import_module(f"games.coach.{family}.policy")))
