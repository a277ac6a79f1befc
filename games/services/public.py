"""What may leave the server about a game: an allowlist, built in this one place."""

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
        "variant": record.deal.variant,
        "version": snapshot.version,
        "status": game.status,
        "score": game.position.score,
        "moves": game.move_count,
        "seconds": snapshot.milliseconds / 1000,
        "moved_at": snapshot.last.at.timestamp() if snapshot.last else None,
        "clean": snapshot.is_clean,
        **position_view(game.position),
        "legal": legal,
        "harmless": harmless_moves(game.position, legal),
        "undo": game.undoable,
        "redo": game.redoable,
    }


def position_view(position: Position) -> Json:
    return {
        "stock": position.stock_left,
        "piles": dict(zip(position.variant.pile_names, position.piles, strict=True)),
    }


def variant_view(variant: Variant) -> Json:
    """The build rules as look-up tables, so that a client can predict without knowing a rule."""
    distinct = list(dict.fromkeys(variant.builds.values()))
    return {
        "id": variant.id,
        "name": variant.name,
        "decks": variant.decks,
        "rows": variant.rows,
        "max_gap_seconds": MAX_GAP_SECONDS,
        "piles": {
            variant.pile_names[pile]: distinct.index(build)
            for pile, build in variant.builds.items()
        },
        "builds": [
            {
                "summary": build.summary,
                "takes": {top: sorted(cards) for top, cards in build.takes.items()},
            }
            for build in distinct
        ],
    }
