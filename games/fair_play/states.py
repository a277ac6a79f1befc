"""A game's state, as the API and the socket send it. No other field leaves the server."""

from games.common.api import Json
from games.engine.game import Status
from games.engine.harmless import harmless_moves
from games.fair_play import clean, contest_rules, solver_help
from games.fair_play.access import Access
from games.fair_play.visible import visible_cards
from games.models import Deal
from games.records.snapshots import Snapshot


def state_view(snapshot: Snapshot, granted: Access) -> Json:
    record, game = snapshot.record, snapshot.game
    legal = game.legal_moves
    is_entrant = record.entrant_id and granted is Access.OWNER  # Its club may be private.
    shows_par = game.status is not Status.PLAYING and not record.deal.is_in_tournament
    return {
        "type": "state",
        "game": record.code,
        "deal": record.deal.code,
        "number": record.deal.number,
        "winnable": record.deal.is_winnable,
        "difficulty": record.deal.difficulty or None,
        "par": record.deal.par if shows_par else None,
        "par_moves": record.deal.par_moves if shows_par else None,
        "variant": record.deal.variant,
        "version": snapshot.version,
        "status": game.status,
        "score": game.position.score,
        "moves": game.move_count,
        "seconds": snapshot.milliseconds / 1000,
        "moved_at": started.timestamp() if (started := snapshot.clock_read_at) else None,
        "paused": snapshot.is_paused,
        "clean": clean.is_clean(snapshot),
        "offline": record.is_offline,
        **visible_cards(snapshot, granted).as_json(),
        "legal": legal,
        "harmless": harmless_moves(game.position, legal),
        "undo": contest_rules.undoable(snapshot),
        "redo": game.redoable,
        "costs": clean.costs(snapshot),
        "solver_opens_at": opens.timestamp()
        if (opens := solver_help.opens_at(record.deal))
        else None,
        "day": record.deal.day and record.deal.day.isoformat(),
        "race": record.race and record.race.code,
        "tournament": _tournament_view(record.deal) if is_entrant else None,
        "watchable": record.is_watchable,
        "challenge": record.challenge and _challenge_view(snapshot),
    }


def has_words(snapshot: Snapshot, granted: Access) -> bool:
    """Whether the state, or its refusal, may depend on its reader's language."""
    record = snapshot.record
    return granted is not Access.OWNER or bool(record.challenge or record.entrant_id)


def _tournament_view(deal: Deal) -> Json:
    assert deal.tournament is not None
    return {
        "code": deal.tournament.code,
        "name": deal.tournament.title,
        "deal": deal.place,
        "deals": deal.tournament.deal_count,
        "closes_at": deal.tournament.closes_at.timestamp(),
    }


def _challenge_view(snapshot: Snapshot) -> Json:
    """Only the rival's score with as many cards revealed, as later scores hint at the cards."""
    record = snapshot.record
    assert record.challenge is not None
    pace = record.challenge["pace"]
    return {
        "player": record.challenger_name,
        "score": pace[-1],
        "moves": record.challenge["moves"],
        "clean": record.challenge.get("clean"),
        "pace": pace[min(snapshot.game.position.revealed, len(pace) - 1)],
    }
