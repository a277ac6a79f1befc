import random

import pytest

from games.engine import moves
from games.engine.variants import PENTA, PENTA_FIVES, SIXTY_THIEVES, VARIANTS
from games.models import Finding
from games.workers import lines
from games.workers.lines import key_of
from tests.support.tables import dealt, table


@pytest.mark.parametrize(
    ("variant", "one", "other", "alike"),
    [
        (SIXTY_THIEVES, {"t1": "9C 8C", "f1": "AS"}, {"t7": "9C 8C", "f9": "AS"}, True),
        (SIXTY_THIEVES, {"t1": "9C"}, {"t1": "9D"}, False),
        (SIXTY_THIEVES, {"t1": "9C"}, {"w": "9C"}, False),
        (SIXTY_THIEVES, {"t1": "9C 8C"}, {"t1": "9C", "t2": "8C"}, False),
        (PENTA, {"t1": "9C", "f1": "AS 2D"}, {"t3": "9D", "f2": "AH 2H"}, True),
        (PENTA_FIVES, {"t1": "9C", "f1": "5S"}, {"t3": "9C", "f4": "5S"}, True),
        (PENTA_FIVES, {"t1": "9C"}, {"t4": "9C"}, False),
        (PENTA_FIVES, {"f1": "5S"}, {"f5": "5S"}, False),
        (VARIANTS["streets"], {"t1": "9C"}, {"t1": "9D"}, False),
        (VARIANTS["yukon"], {"t1": "9C"}, {"t2": "9C"}, True),
        (VARIANTS["yukon"], {"t2": "#AS 9C"}, {"t3": "#AS 9C"}, False),
        (VARIANTS["spider-2"], {"t1": "9C", "stock": "AC"}, {"t2": "9C", "stock": "AC"}, False),
        (VARIANTS["spider-2"], {"t1": "9C 8C"}, {"t1": "9C 8H"}, False),
        (VARIANTS["golf"], {"w": "9C 8C"}, {"w": "7D 8H"}, True),
        (VARIANTS["pyramid"], {"t22": "9C"}, {"t23": "9C"}, False),
        (VARIANTS["pyramid"], {"s": "9C"}, {}, False),
    ],
)
def test_a_key_tells_apart_just_the_positions_that_play_differently(variant, one, other, alike):
    assert (key_of(table(variant, **one)) == key_of(table(variant, **other))) is alike


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("seed", range(3))
def test_a_line_is_followed_without_a_loop_on_a_table_with_its_piles_swapped(variant, seed):
    chance, walk = random.Random(seed), []
    start = end = dealt(variant, seed + 1).position
    while len(walk) < 150 and (legal := moves.legal_moves(end)):
        walk.append(chance.choice(legal))
        end = moves.make(end, walk[-1])
    line = Finding(**lines.stored(start, walk))

    waste, first, second, *rest = start.piles
    swapped = start._replace(piles=(waste, second, first, *rest))
    position, seen = start if variant.face_down_count or variant.places else swapped, []
    while move := next(lines.follow(line, position), None):
        seen.append(key_of(position))
        position = moves.make(position, moves.check(position, move))
    assert key_of(position) == key_of(end)
    assert len(set(seen)) == len(seen)
    assert seen or key_of(start) == key_of(end)
