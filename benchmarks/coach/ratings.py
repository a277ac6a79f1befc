"""Whether the player rating puts two players in the right order after 20 games each.

    python -m benchmarks.coach.ratings [--deals 220001-220150] [--games penta ...]

Each player imitates a level, with other seeds and a few more oversights, so that it does not
simply repeat that level's game. Two players get different deals, drawn at random from the range.
"""

import argparse
import random
from statistics import fmean, stdev

from games.coach import grading
from games.coach.learned import whole_games
from games.coach.levels import LEVELS, style_of
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.rankings import rating_scale
from games.rankings.rating_scale import Estimate
from solitaire_site.commands.solve import parse_range

_GAMES = 20
_PLAYERS = 5_000
_MORE_OVERSIGHT = 0.01


def performances(opening: Position, seed: int) -> list[int]:
    """One for each level's imitator."""
    levels, found = grading.level_results(opening).scores, []
    for level in LEVELS:
        style = style_of(opening.variant, level)
        style = style._replace(oversight=style.oversight + _MORE_OVERSIGHT)
        found.append(rating_scale.points(whole_games.final_score(opening, style, seed), levels))
    return found


def run(variant: Variant, deals: range) -> None:
    rng = random.Random(1)
    by_deal = [performances(Position.numbered(variant, number), number) for number in deals]
    players: list[list[Estimate]] = [
        [rating_scale.estimate(rng.sample(games, _GAMES)) for _ in range(_PLAYERS)]
        for games in zip(*by_deal, strict=True)
    ]
    print(variant.name)
    for level, rated in zip(LEVELS, players, strict=True):
        points = [each.points for each in rated]
        provisional = fmean(each.is_provisional for each in rated)
        print(
            f"  {level}: {fmean(points):.0f} ± {stdev(points):.0f}, {provisional:.0%} provisional"
        )
    for level, weaker, stronger in zip(LEVELS, players, players[2:], strict=False):
        right = fmean(a.points < b.points for a, b in zip(weaker, stronger, strict=True))
        print(f"  {level} below {level + 2}: {right:.1%}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=parse_range, default="220001-220150")
    parser.add_argument("--games", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    given = parser.parse_args()
    for name in given.games:
        run(VARIANTS[name], given.deals)
