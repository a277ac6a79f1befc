"""What the coach counts against a position. `benchmarks.columns.tune` found these."""

from games.solver.columns.weights import Weights

WEIGHTS = {
    "one suit": Weights(
        move=11, crowding=29, deal=82, card=1, face_down=8, first_face_down=13, first_obstacle=10,
        cover=1, gap=22, inversion=21, buried_king=4, hidden_order=25, ace_on_top=5, column=45,
        base=10, low_base=2, no_space=14, variety=9, ready=24,
    ),
    "two suits": Weights(
        move=1, crowding=28, deal=92, card=3, face_down=13, first_face_down=13, first_obstacle=9,
        cover=1, gap=12, inversion=17, high_break=1, buried_king=3, mixed=34, high_mixed=4,
        hidden_order=25, knot=1, ace_on_top=3, column=44, base=7, low_base=1, no_space=16,
        variety=9, ready=19,
    ),
    "four suits": Weights(
        move=1, crowding=22, deal=87, card=2, face_down=23, first_face_down=24, first_obstacle=5,
        cover=1, gap=19, inversion=30, high_break=2, buried_king=2, mixed=40, hidden_order=16,
        knot=1, ace_on_top=3, column=39, base=13, low_base=1, no_space=16, variety=11, ready=20,
    ),
    "groups": Weights(
        move=51, crowding=15, deal=88, card=5, face_down=29, first_face_down=1, first_obstacle=2,
        cover=4, gap=3, inversion=13, high_break=10, buried_king=10, high_mixed=1, hidden_order=20,
        block=2, column=7, base=7, no_space=23, variety=2, ready=11,
    ),
    "groups by suit": Weights(
        move=69, crowding=20, deal=85, card=8, face_down=35, first_face_down=3, first_obstacle=1,
        cover=5, inversion=16, high_break=2, buried_king=6, hidden_order=34, knot=8, block=9,
        ace_on_top=2, column=31, no_space=14, ready=11,
    ),
    "groups to runs": Weights(
        move=17, crowding=15, deal=71, face_down=24, first_obstacle=5, cover=5, gap=10,
        inversion=20, high_break=7, buried_king=16, hidden_order=11, knot=10, block=18,
        ace_on_top=1, column=4, base=9, no_space=15, ready=14,
    ),
}  # fmt: skip
