"""What may leave the server about a game: an allowlist, built in this one place."""

from games.engine.builds import Build, PileKind
from games.engine.harmless import harmless_moves
from games.engine.position import Position
from games.engine.variants import Variant
from games.services.snapshots import MAX_GAP_SECONDS, Snapshot

Json = dict[str, object]


def state_view(snapshot: Snapshot) -> Json:
    record, game = snapshot.record, snapshot.game
    legal = game.legal_moves
    return {
        "type": "state",
        "game": record.code,
        "deal": record.deal.code,
        "number": record.deal.number,
        "winnable": record.deal.is_winnable,
        "difficulty": record.deal.difficulty or None,
        "variant": record.deal.variant,
        "version": snapshot.version,
        "status": game.status,
        "score": game.position.score,
        "moves": game.move_count,
        "seconds": snapshot.milliseconds / 1000,
        "moved_at": started.timestamp() if (started := snapshot.clock_read_at) else None,
        "clean": snapshot.is_clean,
        **position_view(game.position),
        "legal": legal,
        "harmless": harmless_moves(game.position, legal),
        "undo": snapshot.undoable,
        "redo": game.redoable,
        "day": record.deal.day and record.deal.day.isoformat(),
        "race": record.race and record.race.code,
        "watchable": record.is_watchable,
        "challenge": record.challenge and _challenge_view(snapshot),
    }


def _challenge_view(snapshot: Snapshot) -> Json:
    """The rival's score at this point in the stock only: what follows would hint at the cards."""
    record = snapshot.record
    assert record.challenge is not None
    pace = record.challenge["pace"]
    return {
        "player": record.challenger.shown_name if record.challenger else "A former player",
        "score": pace[-1],
        "moves": record.challenge["moves"],
        "pace": pace[min(snapshot.game.position.drawn, len(pace) - 1)],
    }


def position_view(position: Position) -> Json:
    return {
        "stock": position.stock_left,
        "piles": dict(zip(position.variant.pile_names, position.piles, strict=True)),
    }


def variant_view(variant: Variant) -> Json:
    """The build rules as look-up tables, so that a client can predict without knowing a rule."""
    rules: dict[int, tuple[PileKind, Build]] = {
        pile: ("column" if pile in variant.column_piles else "foundation", build)
        for pile, build in variant.builds.items()
    }
    distinct = {rule: pile for pile, rule in rules.items()}  # Any one pile speaks for its rule.
    order = list(distinct)
    return {
        "id": variant.id,
        "name": variant.name,
        "decks": variant.decks,
        "rows": variant.rows,
        "max_gap_seconds": MAX_GAP_SECONDS,
        "piles": {variant.pile_names[pile]: order.index(rule) for pile, rule in rules.items()},
        "builds": [
            {
                "summary": build.summary,
                "direction": build.direction,
                "takes": {top: sorted(cards) for top, cards in build.takes.items()},
                "refusals": {top: variant.refusal(pile, top) for top in build.takes},
            }
            for (_, build), pile in distinct.items()
        ],
    }
