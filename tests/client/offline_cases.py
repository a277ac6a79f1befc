"""Seeded games that run towards their endings, for the offline engine to repeat under Node."""

import random

from games.engine import moves
from games.engine.game import Game, Status
from games.engine.harmless import harmless_moves
from games.engine.notation import DRAW
from games.engine.variants import Variant
from games.fair_play.visible import VisibleCards
from tests.client.cases import secrets
from tests.support.tables import dealt

POSITIONS = 2_000  # For each variant.
MOVES_A_GAME = 250
# A search for a dead end is too slow to make at every position.
SEARCH_EVERY = 50


def hasty_move(legal: list[str], rng: random.Random) -> str:
    """It mostly scores or draws when it can, so that many games are soon lost."""
    scoring = [move for move in legal if "-f" in move or "+" in move]
    draws = [DRAW] if DRAW in legal and rng.random() < 0.6 else []
    return rng.choice(legal if rng.random() < 0.1 else scoring or draws or legal)


def step(game: Game, is_searched: bool) -> dict:
    legal = moves.legal_moves(game.position)
    return {
        "position": VisibleCards.face_up(game.position).as_json(),
        "legal": legal,
        "harmless": harmless_moves(game.position, legal),
        **({"is_lost": game.status is Status.LOST} if is_searched or not legal else {}),
    }


def hasty_game(variant: Variant, number: int) -> dict:
    rng, game = random.Random(f"{variant.id} {number}"), dealt(variant, number)
    case, line, steps = {"secrets": secrets(game.position)}, [], [step(game, is_searched=False)]
    while len(line) < MOVES_A_GAME and (legal := steps[-1]["legal"]):
        line.append(hasty_move(legal, rng))
        game = game.replay(line[-1])
        steps.append(step(game, is_searched=len(line) % SEARCH_EVERY == 0))
        if game.position.is_won or steps[-1].get("is_lost"):
            break
    return {**case, "line": line, "steps": steps}


def hasty_games(variant: Variant) -> list[dict]:
    games = []
    while sum(len(each["steps"]) for each in games) < POSITIONS:
        games.append(hasty_game(variant, len(games) + 1))
    return games
