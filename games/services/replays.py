"""A finished game, to play back or to keep."""

import textwrap

from games.engine.game import Status
from games.models import Game
from games.services import snapshots
from games.services.public import Json, position_view
from games.services.refusal import RefusalError
from games.services.snapshots import Snapshot


def replay_view(record: Game) -> Json:
    """The opening and the log. Of the stock, only the cards that the player drew."""
    history = _history(record)
    opening = history[0].game.position
    return {
        "game": record.code,
        "player": record.player.shown_name,
        "variant": record.deal.variant,
        "status": history[-1].game.status,
        "opening": position_view(opening),
        "drawn": _drawn(history),
        "events": [
            {"do": each.last.action, "auto": each.last.auto, "seconds": each.milliseconds / 1000}
            for each in history
            if each.last
        ],
    }


def text_record(record: Game) -> str:
    history = _history(record)
    opening, end = history[0].game.position, history[-1]
    names = opening.variant.pile_names
    actions = [("+" if s.last.auto else "") + s.last.action for s in history if s.last]
    fields = {
        "Game": opening.variant.name,
        "Deal": f"{record.deal.code} ({record.deal.label})",
        "Player": record.player.shown_name,
        "Date": f"{record.created_at:%Y-%m-%d}",
        "Result": end.game.status,
        "Score": end.game.position.score,
        "Moves": end.game.move_count,
        "Seconds": end.milliseconds / 1000,
        "Clean": "yes" if end.is_clean else "no",
        **{names[pile]: " ".join(opening.piles[pile]) for pile in opening.variant.column_piles},
        "Drawn": " ".join(_drawn(history)),
    }
    head = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return f"{head}\n{textwrap.fill(' '.join(actions), 78, break_on_hyphens=False)}\n"


def _history(record: Game) -> list[Snapshot]:
    opening = snapshots.opening(record)
    history = [opening, *snapshots.history(opening)]
    if history[-1].game.status is Status.PLAYING:
        raise RefusalError("illegal", "This game has no replay until it has ended")
    return history


def _drawn(history: list[Snapshot]) -> tuple[str, ...]:
    return history[0].game.position.stock[: max(each.game.position.drawn for each in history)]
