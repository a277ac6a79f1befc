"""The reserved numbers that are known to be winnable. `benchmarks.offline_deals` finds them."""

import json
from functools import cache
from pathlib import Path

from games.engine.variants import Variant

PATH = Path(__file__).with_name("winnable_deals.json")


@cache
def efforts(variant: Variant) -> dict[str, int]:
    """The solver's effort for each deal number."""
    return dict(json.loads(PATH.read_text()).get(variant.id, {}))
