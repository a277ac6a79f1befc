"""Seeded cases from the Python engine, for the client's tests under Node.

`pytest tests/client` writes them and runs the tests.
"""

import json
import random
from collections import deque
from collections.abc import Iterator
from itertools import accumulate, product
from pathlib import Path

from django.http import HttpResponse
from django.test import RequestFactory

from frontend.assets import fingerprint
from games.deals.variant_tables import variant_view
from games.engine import moves
from games.engine.game import Game, Status
from games.engine.harmless import harmless_moves
from games.engine.notation import DRAW, REDO, RESIGN, UNDO
from games.engine.position import Position
from games.engine.variants import EIGHT_OFF, FREECELL, PENTA_FIVES, VARIANTS, Variant
from games.fair_play.visible import VisibleCards
from games.languages.views import script_catalogue
from games.solver.lines import best_split
from tests.support.lines import winning_line
from tests.support.tables import dealt, played, table

GAMES_PER_VARIANT = 2
COMMANDS_PER_GAME = 120
ENDGAMES_PER_VARIANT = 100
SPADES_DOWN = [rank + "S" for rank in "QJT98765432A"]
ALTERNATING_DOWN = [rank + "SH"[n % 2] for n, rank in enumerate("QJT98765432A")]
WRAPPING_DOWN = [rank + suit for suit in "SH" for rank in "432AKQJT98765"]


def state(game: Game, version: int) -> dict:
    """The fields of a state message that come from the engine."""
    legal = game.legal_moves
    return {
        "type": "state",
        "version": version,
        "status": game.status,
        "score": game.position.score,
        "moves": game.move_count,
        **VisibleCards.face_up(game.position).as_json(),
        "legal": legal,
        "harmless": harmless_moves(game.position, legal),
        "undo": game.undoable,
        "redo": game.redoable,
        "undo_hides_a_card": game.undo_hides_a_card,
    }


def secrets(opening: Position) -> dict:
    """Every hidden card, in the form in which a replay lists those that were revealed."""
    shown = VisibleCards.face_up(opening)
    return shown._replace(drawn=opening.stock, turned_up=opening.face_down).revealed_json()


def random_command(game: Game, previous: str, rng: random.Random) -> dict:
    """Undos and redos come in bursts, so that they reach several steps deep."""
    if game.undoable and (
        not game.legal_moves or rng.random() < (0.5 if previous == UNDO else 0.1)
    ):
        return {"do": UNDO, "auto": False}
    if game.redoable and rng.random() < 0.6:
        return {"do": REDO, "auto": False}
    stock, legal = game.position.variant.stock, game.legal_moves
    if stock.needs_full_columns and game.position.stock_left == stock.cards:
        # After Spider's last deal, the search for a dead end is slow. The wins go that far.
        legal = [move for move in legal if move != DRAW] or legal
    return {"do": rng.choice(legal), "auto": rng.random() < 0.25}


def random_game(variant: Variant, number: int) -> dict:
    """Commands, and the states before and after each. The game is resigned if it is still open."""
    rng = random.Random(f"{variant.id} {number}")
    game = dealt(variant, number)
    commands, states = [{"do": game.legal_moves[0], "auto": False}], [state(game, 0)]
    case = {"variant": variant.id, "secrets": secrets(game.position)}
    while True:
        game = game.play(commands[-1]["do"], auto=commands[-1]["auto"])
        states.append(state(game, len(commands)))
        if game.status in (Status.WON, Status.RESIGNED):
            return {**case, "commands": commands, "states": states}
        if len(commands) >= COMMANDS_PER_GAME and game.status is Status.PLAYING:
            commands.append({"do": RESIGN, "auto": False})
        else:
            commands.append(random_command(game, commands[-1]["do"], rng))


def won_game(variant: Variant) -> dict:
    """Random play seldom finishes a run or uses up the redeals. A win does."""
    number, line = winning_line(variant.id)
    opening = dealt(variant, int(number)).position
    positions = list(accumulate(line, _make, initial=opening))
    return {
        "variant": variant.id,
        "secrets": secrets(opening),
        "line": [moves.check(*each) for each in zip(positions, line, strict=False)],
        "positions": [VisibleCards.face_up(each).as_json() for each in positions],
        "legal": [moves.legal_moves(each) for each in positions],
    }


def _make(position: Position, move: str) -> Position:
    return moves.make(position, moves.check(position, move))


def one_way_runs(variant: Variant) -> Iterator[dict]:
    """A run on column 1, to go to column 2, with each possible number of empty columns."""
    columns = len(variant.columns)
    run = ALTERNATING_DOWN if variant.columns[0].alternate_colours else SPADES_DOWN
    king = "KH" if run is ALTERNATING_DOWN else "KS"
    for top, size, spares in product((king, ""), range(1, 13), range(columns - 1)):
        full = {f"t{n}": "9H" for n in range(3 + spares, columns + 1)}
        position = table(variant, "5H", t1=" ".join(["7D", *run[:size]]), t2=top, **full)
        yield {
            "variant": variant.id,
            "position": VisibleCards.face_up(position).as_json(),
            "fewest": best_split(size, spares)[0] if size <= 2**spares else None,
        }


def two_way_runs() -> Iterator[dict]:
    """A run on column 1 of Penta Fives. Columns 1 to 3 build down, and 4 to 6 build up."""
    for size, target, top, empty in product(
        (2, 3, 5, 20), ("t2", "t4"), ("", "5C", "3C", "AC", "KC"), ("", "t3", "t5", "t3 t5 t6")
    ):
        run = WRAPPING_DOWN[:size]
        piles = {f"t{n}": "" if f"t{n}" in empty else "9C" for n in range(2, 7)}
        piles |= {"t1": " ".join(run), target: top}
        landed = run if target == "t2" else run[::-1]
        yield {
            "position": VisibleCards.face_up(table(PENTA_FIVES, "9H", **piles)).as_json(),
            "target": target,
            "empty": empty.split(),
            "landed": landed,
            "fits": landed[0] in PENTA_FIVES.takes(PENTA_FIVES.pile_index[target], top),
        }


def cell_runs() -> Iterator[dict]:
    """A run on column 1, to go to column 2. The other piles are empty, or hold a card of no use."""
    shapes = [
        *product([FREECELL], ("KD", ""), ("AD", ""), range(2, 10), range(3), range(3)),
        *product([FREECELL], ["KD"], ["AD"], (5, 6, 10, 11), [4], range(2)),
        *product([EIGHT_OFF], ["KS"], ("AD", ""), (2, 5, 9, 10), (0, 4, 8), (0, 2)),
    ]
    for variant, top, under, size, cells, spares in shapes:
        run = (ALTERNATING_DOWN if variant is FREECELL else SPADES_DOWN)[:size]
        full = [f"t{n}" for n in range(3 + spares, 9)]
        full += [f"c{n + 1}" for n in range(cells, variant.cells)]
        position = table(variant, t1=" ".join([under, *run]), t2=top, **dict.fromkeys(full, "AC"))
        most = (cells + 1) * (2**spares if variant is FREECELL else 1)
        yield {
            "variant": variant.id,
            "position": VisibleCards.face_up(position).as_json(),
            "size": size,
            "most": most,
            "fewest": fewest_moves(position, run) if size <= most else None,
        }


def fewest_moves(start: Position, run: list[str]) -> int:
    """To bring a run to column 2, by a breadth-first search of the engine's moves of its cards."""
    variant = start.variant
    goal = (*start.piles[2], *run)
    columns, cells = variant.column_piles, variant.cell_piles
    queue, seen = deque([(start, 0)]), set()
    while True:
        position, count = queue.popleft()
        for move in moves.legal_moves(position):
            if "-f" in move or position.top(moves.route(variant, move)[0]) not in run:
                continue
            piles = (after := moves.make(position, move)).piles
            if piles[2] == goal:
                return count + 1
            # It does not matter which spare column or which cell a card is in.
            spares = frozenset(piles[3 : columns.stop]), frozenset(piles[cells.start : cells.stop])
            if (key := (piles[1:3], spares)) not in seen:
                seen.add(key)
                queue.append((after, count + 1))


def endgames(variant: Variant) -> Iterator[dict]:
    """Won tables with some cards taken back to the columns, the cells and the waste."""
    number, line = winning_line(variant.id)
    won, rng = played(dealt(variant, int(number)), line).position, random.Random(1)
    for _ in range(ENDGAMES_PER_VARIANT):
        position = Position(variant, won.piles, ())
        for _ in range(rng.randint(5, 30)):
            source = rng.choice([pile for pile in variant.foundation_piles if position.piles[pile]])
            free = [pile for pile in variant.cell_piles if not position.piles[pile]]
            places = [*range(int(variant.is_open), variant.column_piles.stop), *free]
            position = position.transfer(source, rng.choice(places))
        yield VisibleCards.face_up(position).as_json()


def write_cases(folder: Path) -> None:
    variants = VARIANTS.values()
    plain = [variant for variant in variants if variant.is_plain]
    cases = {
        "variants": {variant.id: variant_view(variant) for variant in variants},
        "games": [
            random_game(variant, number)
            for variant, number in product(variants, range(1, GAMES_PER_VARIANT + 1))
        ],
        "wins": [won_game(each) for each in VARIANTS.values()],
        "one_way_runs": [
            case
            for variant in plain
            if variant is not PENTA_FIVES and not variant.cells
            for case in one_way_runs(variant)
        ],
        "two_way_runs": list(two_way_runs()),
        "cell_runs": list(cell_runs()),
        "endgames": {each.id: list(endgames(each)) for each in plain},
    }
    for name, content in cases.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    for code in ("de", "fr"):
        response = script_catalogue(RequestFactory().get("/"), fingerprint(), code)
        assert isinstance(response, HttpResponse)
        (folder / f"catalogue-{code}.js").write_bytes(response.content)
