"""What the coach counts against a position. `benchmarks.columns.tune` found these."""

from games.solver.columns.weights import Weights

_RUNS = Weights(
    move=3,
    crowding=8,
    deal=100,
    card=2,
    face_down=30,
    first_face_down=10,
    first_obstacle=40,
    gap=30,
    inversion=40,
    buried_king=10,
    mixed=18,
    hidden_order=30,
    column=40,
    base=10,
    low_base=10,
    cover=5,
    ace_on_top=3,
)
_GROUPS = Weights(
    move=8,
    crowding=8,
    deal=100,
    card=4,
    face_down=30,
    first_face_down=2,
    first_obstacle=5,
    gap=10,
    inversion=10,
    buried_king=10,
    hidden_order=30,
    column=5,
    base=10,
    knot=10,
    block=10,
    cover=5,
    ace_on_top=3,
)
WEIGHTS = {
    "one suit": _RUNS._replace(move=10),
    "two suits": _RUNS,
    "four suits": _RUNS,
    "groups": _GROUPS._replace(knot=5),
    "groups by suit": _GROUPS,
    "groups to runs": _GROUPS._replace(block=0, knot=30),
}
