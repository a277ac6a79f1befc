"""First attempts, which are the only rated ones. Each changes only under its player's row lock."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.common import context
from games.common.errors import RefusalError
from games.engine import game
from games.models import Player, PlayerPuzzleRating, PuzzleAttempt
from games.puzzles import collection, ratings
from games.puzzles.collection import Puzzle
from games.puzzles.lines import Line

Status = PuzzleAttempt.Status


def find(player: Player | None, puzzle: Puzzle) -> PuzzleAttempt | None:
    return player.puzzle_attempts.filter(puzzle=puzzle.code).first() if player else None


def unfinished(player: Player) -> list[PuzzleAttempt]:
    """The open attempts at puzzles that the site still has. Those with a move come first."""
    rows = player.puzzle_attempts.filter(status=Status.OPEN).order_by("pk")
    known = (each for each in rows if each.puzzle in collection.by_code())
    return sorted(known, key=lambda each: not each.moves)


def play(player: Player, puzzle: Puzzle, line: Line) -> PuzzleAttempt | None:
    """Stores the moves of a first attempt, and settles it if they decide it."""
    attempt = find(player, puzzle)
    if not line.moves or (attempt and not attempt.is_open):
        return attempt
    # The searches run before the lock is taken. A stored line only grows, so they stay true.
    is_solved = line.solves_after(_known_moves(attempt, line))
    is_lost = line.status is game.Status.LOST
    with transaction.atomic():
        attempt = _lock(player, puzzle)
        if not attempt.is_open:
            return attempt
        _known_moves(attempt, line)
        settled = [other for other in unfinished(player) if other.moves and other != attempt]
        attempt.moves = " ".join(line.moves)
        attempt.save(update_fields=["moves"])
        if is_solved or is_lost:
            settled.append(attempt)
        for each in sorted(settled, key=lambda each: each.puzzle):  # Locks need one order.
            _settle(each, is_solved=is_solved and each is attempt)
    return attempt


@transaction.atomic
def give_up(player: Player, puzzle: Puzzle) -> PuzzleAttempt:
    attempt = _lock(player, puzzle)
    if attempt.is_open:
        _settle(attempt, is_solved=False)
    return attempt


def lock_player(player: Player) -> None:
    if not Player.objects.select_for_update().filter(pk=player.pk, is_deleted=False).first():
        raise RefusalError("forbidden", _("You are no longer this player. Reload the page"))


def merge(guest: Player, account: Player) -> None:
    """Gives the account the guest's attempts, without rating any again. Both must be locked."""
    own = {each.puzzle: each for each in account.puzzle_attempts.all()}
    for attempt in guest.puzzle_attempts.filter(puzzle__in=list(own)).order_by("puzzle"):
        kept = own[attempt.puzzle]
        if kept.is_open and (attempt.moves or not attempt.is_open):
            if not kept.moves:
                kept.delete()
                continue
            if kept.puzzle in collection.by_code():
                _settle(kept, is_solved=False)  # Or a guest could try out the rest of it.
        attempt.delete()
    guest.puzzle_attempts.update(player=account)
    if not PlayerPuzzleRating.objects.filter(player=account).exists():
        PlayerPuzzleRating.objects.filter(player=guest).update(player=account)


def _lock(player: Player, puzzle: Puzzle) -> PuzzleAttempt:
    lock_player(player)
    return player.puzzle_attempts.get_or_create(puzzle=puzzle.code)[0]


def _known_moves(attempt: PuzzleAttempt | None, line: Line) -> int:
    """How many moves are stored. The line must begin with them, so none can be taken back."""
    stored = attempt.moves.split() if attempt else []
    if line.moves[: len(stored)] != stored:
        raise RefusalError(
            "stale", _("This attempt already has other moves, which cannot be undone")
        )
    return len(stored)


def _settle(attempt: PuzzleAttempt, *, is_solved: bool) -> None:
    puzzle = collection.find(attempt.puzzle)
    attempt.status = Status.SOLVED if is_solved else Status.FAILED
    attempt.rating_change = ratings.rate(attempt.player, puzzle, is_solved=is_solved)
    attempt.settled_at = context.now()
    attempt.save()
