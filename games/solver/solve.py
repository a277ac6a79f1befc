"""The solver's entry point."""

from functools import cache
from importlib import import_module
from time import monotonic
from typing import Protocol, cast

from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver import general
from games.solver.families import family_of
from games.solver.guide import Route
from games.solver.lines import Transfer, as_transfers, replay
from games.solver.solution import Guide, Solution, Verdict


class Method(Protocol):
    """The `method` module of a family's folder."""

    def warm_up(self) -> None:
        """Compile the search, or load it from the cache."""

    def find(self, start: Position, route: Route, deadline: float) -> Solution:
        """A win, or else the line to the best score found. `route` may be ignored."""


def warm_up(variant: Variant | None = None) -> None:
    """Compile the hot loops for a game, or load them from the cache. By default, the first game."""
    _ready_method(family_of(variant or next(iter(VARIANTS.values()))))


def solve(position: Position, seconds: float, guide: Guide | None = None) -> Solution:
    """Search for a win from `position` for at most `seconds`, not counting `warm_up`."""
    warm_up(position.variant)
    deadline = monotonic() + seconds
    verdict, line, effort = _find(position, Route(position, guide), deadline)
    scores = [reached.score for reached in replay(position, line)]
    if (scores[-1] == position.variant.goal) != (verdict is Verdict.WINNABLE):
        raise AssertionError(f"The engine disagrees with the verdict {verdict}")
    return Solution(verdict, line[: scores.index(max(scores))], effort)


def search(start: Position, route: Route, deadline: float) -> tuple[Verdict, list[Transfer], int]:
    """Return the verdict, the best line as transfers, and the effort."""
    verdict, line, effort = _find(start, route, deadline)
    return verdict, as_transfers(start.variant, line), effort


def _find(start: Position, route: Route, deadline: float) -> Solution:
    if (finish := route.finish_from(start)) is not None:
        return Solution(Verdict.WINNABLE, tuple(finish), 0)
    return _ready_method(family_of(start.variant)).find(start, route, deadline)


@cache
def _ready_method(family: str | None) -> Method:
    method = cast(Method, import_module(f"games.solver.{family}.method")) if family else general
    method.warm_up()
    return method
