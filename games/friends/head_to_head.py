"""How a player has fared against others in challenges, races and tournaments that are over."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from django.db.models import Exists, OuterRef, Q

from games.common.api import Json
from games.fair_play import access
from games.models import Entrant, Game, Player, Race, Racer, Tournament
from games.rankings.challenge_results import Outcome, Side
from games.records import results

MOST_COUNTED = 500  # The latest of each kind.

Kind = Literal["challenge", "race", "tournament"]
Verdict = Literal["won", "lost", "tied"]


class Meeting(NamedTuple):
    kind: Kind
    title: str
    url: str
    at: datetime
    mine: int
    theirs: int
    verdict: Verdict


class Record(NamedTuple):
    meetings: list[Meeting]  # Latest first.

    @property
    def counts(self) -> dict[str, int]:
        verdicts: list[str] = [each.verdict for each in self.meetings]
        return {verdict: verdicts.count(verdict) for verdict in ("won", "lost", "tied")}

    def as_json(self) -> Json:
        meetings = [each._asdict() | {"at": each.at.timestamp()} for each in self.meetings]
        return {**self.counts, "meetings": meetings}


def records(player: Player, rivals: Collection[Player]) -> list[Record]:
    """One for each rival, as the player sees it. It takes a few queries, however many they are."""
    ids, by_rival = [rival.pk for rival in rivals], defaultdict[int | None, list[Meeting]](list)
    for source in (_challenges, _races, _tournaments) if ids else ():
        for rival_id, meeting in source(player, ids):
            by_rival[rival_id].append(meeting)
    return [Record(sorted(by_rival[pk], key=lambda each: each.at, reverse=True)) for pk in ids]


def shown_games(player: Player) -> Q:
    """Games on no deal that is still played for, or that a private club keeps from the player."""
    return access.PUBLIC_RESULTS & (Q(deal__tournament=None) | _shown("deal__tournament", player))


def _shown(tournament: str, player: Player) -> Q:
    visible = Tournament.objects.visible_to(player.pk).filter(status=Tournament.Status.FINISHED)
    return Q(Exists(visible.filter(pk=OuterRef(tournament))))


def _challenges(player: Player, ids: list[int]) -> Iterator[tuple[int | None, Meeting]]:
    """Each deal counts once, by its first answer. A second try knows the cards."""
    # Given the rivals too, the database may read all of their games.
    own = Game.objects.filter(Q(player=player) | Q(challenger=player), challenge__isnull=False)
    rows = own.order_by("-pk").values_list("pk", "player", "challenger")
    rivals = set(ids) - {player.pk}
    shared = [pk for pk, *pair in rows if rivals.intersection(pair)][:MOST_COUNTED]
    latest = Game.objects.filter(shown_games(player), pk__in=shared).select_related("deal")
    first: dict[tuple[int | None, int], Game] = {}
    for answer in sorted(results.of_games(latest), key=lambda each: each.pk):
        rival_id = answer.challenger_id if answer.player_id == player.pk else answer.player_id
        first.setdefault((rival_id, answer.deal_id), answer)
    for (rival_id, _), answer in first.items():
        yield rival_id, _challenge(answer, is_mine=answer.player_id == player.pk)


def _challenge(answer: Game, *, is_mine: bool) -> Meeting:
    goal, deal = answer.challenge, answer.deal
    assert goal is not None
    assert answer.moved_at is not None
    reached = Side(answer.score, answer.moves, answer.true_milliseconds, None)
    to_beat = Side(goal["pace"][-1], goal["moves"], goal.get("milliseconds"), None)
    mine, theirs = (reached, to_beat) if is_mine else (to_beat, reached)
    where = (deal.rules.title, deal.get_absolute_url(), answer.moved_at)
    return Meeting("challenge", *where, mine.score, theirs.score, Outcome("", mine, theirs).verdict)


def _races(player: Player, ids: list[int]) -> Iterator[tuple[int | None, Meeting]]:
    seats = player.races.filter(race__status=Race.Status.FINISHED, rank__isnull=False)
    shared = seats.filter(race__racers__player__in=ids).distinct().select_related("race")
    own = {seat.race_id: seat for seat in shared.order_by("-race")[:MOST_COUNTED]}
    for seat in Racer.objects.filter(race__in=own, player__in=ids, rank__isnull=False):
        mine = own[seat.race_id]
        race, verdict = mine.race, _verdict(mine.rank, seat.rank)
        at = race.finished_at or race.created_at
        where = (race.rules.title, race.get_absolute_url(), at)
        yield seat.player_id, Meeting("race", *where, mine.score, seat.score, verdict)


def _tournaments(player: Player, ids: list[int]) -> Iterator[tuple[int | None, Meeting]]:
    """Someone who joined and never made a move was not met."""
    played = Entrant.objects.filter(rank__isnull=False, moves__gt=0)
    entries = played.filter(_shown("tournament", player), player=player).select_related(
        "tournament"
    )
    own = {each.tournament_id: each for each in entries.order_by("-tournament")[:MOST_COUNTED]}
    theirs = played.filter(tournament__in=own, player__in=ids)
    for rival_id, pk, rank, total in theirs.values_list("player", "tournament", "rank", "total"):
        mine, held = own[pk], own[pk].tournament
        where = (held.title, held.get_absolute_url(), held.closes_at)
        yield rival_id, Meeting("tournament", *where, mine.total, total, _verdict(mine.rank, rank))


def _verdict(my_rank: int | None, their_rank: int | None) -> Verdict:
    assert my_rank
    assert their_rank
    return "tied" if my_rank == their_rank else "won" if my_rank < their_rank else "lost"
