"""Holds a game back as suspect play, without running the checks."""

from games.models import Game, Suspicion
from tests.support.site_data import SiteData

EVIDENCE = {
    "follows_solver": True,
    "unexpected_turns": 30,
    "shared_turns": 29,
    "is_too_fast": True,
    "seconds": 2.5,
    "least_seconds": 21.0,
}


def hold_back(game: Game, **evidence: object) -> Suspicion:
    return Suspicion.objects.create(game=game, **EVIDENCE | evidence)


def hold_back_on(site: SiteData, code: str) -> None:
    [(game_id, at)] = site.query("SELECT id, moved_at FROM games_game WHERE code = ?", code)
    site.insert("games_suspicion", game_id=game_id, created_at=at, **EVIDENCE)
