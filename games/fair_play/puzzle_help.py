"""Who may see a puzzle's solution."""

from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.models import PuzzleAttempt


def require_solution(attempt: PuzzleAttempt | None) -> None:
    if attempt is None or attempt.is_open:
        raise RefusalError("forbidden", _("The solution is shown after you solve it or give up"))
