"""One player's searches on one deal: the stored results, and starting another."""

from collections.abc import Iterable

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import context
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.engine.position import Position
from games.hints import jobs
from games.models import Deal, Finding
from games.solver.solution import Verdict
from games.workers import lines, queue

SEARCHES = HourlyLimit(gettext_noop("Too many new searches by the solver"), 400)
MOST_AT_ONCE = 2  # Searches for one player. A third waits its turn.
_WINS_CONSULTED = 100


class Searches:
    """Only a player's own lines are scanned, so a look-up is no slower on a popular deal."""

    def __init__(self, deal: Deal, player_id: int) -> None:
        self._deal, self._player_id = deal, player_id
        self._done = deal.findings.exclude(verdict="")
        self._own: QuerySet[Finding] = self._done.filter(Q(player=player_id) | Q(player=None))

    def best_line(self, key: str) -> Finding | None:
        """The highest score by the fewest moves.

        One move along it, the same line is still on offer and shorter. So hints cannot loop.
        """

        def merit(line: Finding) -> tuple[int, int]:
            return line.score, -lines.moves_left(line, key)

        return max(self._own.filter(keys__contains=key), key=merit, default=None)

    def verdicts(self) -> dict[str, Verdict]:
        """By the key of each position that was searched."""
        return {key: Verdict(verdict) for key, verdict in self._own.values_list("key", "verdict")}

    def wins(self) -> dict[str, Finding]:
        """By the key of each position on a winning line."""
        latest = self._own.filter(verdict=Verdict.WINNABLE).order_by("-pk")[:_WINS_CONSULTED]
        return {key: win for win in latest for key in win.keys.split()}

    def start(self, position: Position, seconds: float, earlier: Iterable[Position]) -> int | None:
        """Starts a search unless it has been made. Returns the id of the row to wait for, if any.

        `earlier` runs back through the game from `position`.
        """
        key = lines.key_of(position)
        mine = Finding.objects.filter(player=self._player_id)
        under_way = mine.filter(verdict="", created_at__gt=context.now() - jobs.ABANDONED_AFTER)
        asked = (under_way | self._own).filter(deal=self._deal, key=key)
        if (finding_id := asked.values_list("pk", flat=True).first()) is not None:
            return finding_id
        shared = self._done.filter(key=key).order_by("-score").first()
        if shared is None:
            if under_way.count() >= MOST_AT_ONCE:
                return None
            if queue.is_full():
                raise RefusalError("unavailable", _("The solver is busy. Try again in a moment"))
            SEARCHES.spend(self._player_id)
        guide = None if shared else self._guide(earlier)
        fields = {name: getattr(shared, name) for name in _RESULT} if shared else {}
        try:
            with transaction.atomic():
                lost = mine.filter(deal=self._deal, key=key, verdict="").exclude(pk__in=under_way)
                lost.delete()
                own = mine.create(deal=self._deal, player_id=self._player_id, key=key, **fields)
                if shared is None:
                    jobs.search.enqueue(own.pk, jobs.pack(position), seconds, guide)
        except IntegrityError:
            return None  # Another tab has just asked the same.
        return own.pk

    def _guide(self, earlier: Iterable[Position]) -> tuple[int, jobs.Packed] | None:
        wins = self.wins()
        for position in earlier if wins else ():
            if win := wins.get(lines.key_of(position)):
                return win.pk, jobs.pack(position)
        return None


def is_pending(finding_id: int) -> bool:
    return Finding.objects.filter(pk=finding_id, verdict="").exists()


def drop_search(finding_id: int) -> None:
    """Another request that waits for the same search starts it again."""
    jobs.waiting_searches().filter(args_kwargs__args__0=finding_id).delete()
    Finding.objects.filter(pk=finding_id, verdict="").delete()


_RESULT = ("verdict", "score", "moves", "keys")
