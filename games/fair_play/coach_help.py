"""Who may have the coach's help. It counts as help, so record it with `solver_help.record_help`.

The coach knows only what the player has seen. So unlike the solver, it helps on an open daily.
That does not hold in a game with no hidden card, where its line is as good as the solver's.
"""

from django.utils.translation import gettext as _

from games.coach.trained import require_coach
from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import clean, contest_rules, solver_help
from games.models import Game


def require_hint(record: Game, *, keep_clean: bool) -> None:
    """For the game's own player."""
    if record.race_id:
        raise RefusalError("forbidden", _(contest_rules.NO_HELP))
    _require_help(record, record.player_id, keep_clean)


def require_analysis(record: Game, player_id: int, *, keep_clean: bool) -> None:
    """For a player who may see the game."""
    if record.status == Status.PLAYING:
        raise RefusalError("illegal", _("This game has no analysis until it has ended"))
    _require_help(record, player_id, keep_clean)


def _require_help(record: Game, player_id: int, keep_clean: bool) -> None:
    if record.deal.is_in_tournament:
        raise RefusalError("forbidden", _(contest_rules.NO_HELP_YET))
    if record.deal.rules.is_open:
        solver_help.require_no_contest(record.deal)
    require_coach(record.deal.rules)
    if keep_clean and clean.clean_games_in_play(player_id, record.deal).exists():
        raise RefusalError("clean", _("The coach’s help makes this game practice"))
