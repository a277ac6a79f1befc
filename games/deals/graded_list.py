"""Numbered deals whose grades ship with the site. `benchmarks.coach.graded_deals` finds them."""

import json
from functools import cache
from pathlib import Path

from games.engine.variants import Variant

PATH = Path(__file__).with_name("graded_deals.json")
FIRST = "first"  # The list of easy deals that level 1 or 2 wins.


@cache
def efforts(variant: Variant, name: str) -> dict[str, int]:
    """The solver's effort for each deal number on a list, which is named `FIRST` or by a grade."""
    return dict(json.loads(PATH.read_text()).get(variant.id, {}).get(name, {}))
