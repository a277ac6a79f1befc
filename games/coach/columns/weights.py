"""What the coach counts against a position. `benchmarks.columns.tune` found these."""

from games.solver.columns.weights import Weights

WEIGHTS = {
    "one suit": Weights(
        move=4, crowding=28, deal=92, card=3, face_down=13, first_face_down=13, first_obstacle=9,
        cover=1, gap=25, inversion=30, buried_king=3, hidden_order=25, ace_on_top=3, column=44,
        base=7, low_base=1, no_space=16, variety=9, ready=19,
    ),
    "two suits": Weights(
        move=1, crowding=28, deal=92, card=3, face_down=13, first_face_down=13, first_obstacle=9,
        cover=1, gap=12, inversion=17, high_break=1, buried_king=3, mixed=34, high_mixed=4,
        hidden_order=25, knot=1, ace_on_top=3, column=44, base=7, low_base=1, no_space=16,
        variety=9, ready=19,
    ),
    "four suits": Weights(
        move=1, crowding=28, deal=92, card=3, face_down=13, first_face_down=13, first_obstacle=9,
        cover=1, gap=12, inversion=17, high_break=1, buried_king=3, mixed=34, high_mixed=4,
        hidden_order=25, knot=1, ace_on_top=3, column=44, base=7, low_base=1, no_space=16,
        variety=9, ready=19,
    ),
    "groups": Weights(
        move=46, crowding=14, deal=76, card=2, face_down=26, first_face_down=2, first_obstacle=3,
        cover=4, gap=3, inversion=8, high_break=8, buried_king=12, high_mixed=1, hidden_order=25,
        knot=5, block=3, ace_on_top=1, column=13, base=5, no_space=12, variety=1, ready=5,
    ),
    "groups by suit": Weights(
        move=46, crowding=14, deal=76, card=2, face_down=26, first_face_down=2, first_obstacle=3,
        cover=4, gap=3, inversion=8, high_break=8, buried_king=12, high_mixed=1, hidden_order=25,
        knot=5, block=3, ace_on_top=1, column=13, base=5, no_space=12, variety=1, ready=5,
    ),
    "groups to runs": Weights(
        move=46, crowding=14, deal=76, card=2, face_down=26, first_face_down=2, first_obstacle=3,
        cover=4, gap=3, inversion=8, high_break=8, buried_king=12, high_mixed=1, hidden_order=25,
        knot=5, block=3, ace_on_top=1, column=13, base=5, no_space=12, variety=1, ready=5,
    ),
}  # fmt: skip
