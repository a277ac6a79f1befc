"""The numbered deals that browsers may hold for offline play. No game on one is clean."""

from games.deals import graded_list
from games.engine.difficulty import GRADES
from games.engine.variants import Variant
from games.models import Deal

UNLISTED = range(8_100_000_000, 8_200_000_000)  # For when a game's lists are used up.


def listed(variant: Variant) -> dict[str, str]:
    """The grade of each number that is known to be winnable. A newcomer's deals are left out."""
    return {number: grade for grade in GRADES for number in graded_list.efforts(variant, grade)}


def includes(deal: Deal) -> bool:
    return not deal.sealed and (int(deal.seed) in UNLISTED or deal.seed in listed(deal.rules))
