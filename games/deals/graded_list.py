"""Numbered deals whose grades ship with the site. `benchmarks.coach.graded_deals` finds them."""

import json
from functools import cache
from pathlib import Path

from games.engine.variants import Variant

FIRST = "first"  # The list of easy deals that level 1 or 2 wins.


def path_for(variant: Variant) -> Path:
    return Path(__file__).with_name("graded_deals") / f"{variant.id}.json"


@cache
def efforts(variant: Variant, name: str) -> dict[str, int]:
    """The solver's effort for each deal number on a list, which is named `FIRST` or by a grade."""
    path = path_for(variant)
    return dict(json.loads(path.read_text()).get(name, {})) if path.exists() else {}
