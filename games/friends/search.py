"""Finding a player by name, and suggesting whom to follow."""

from django.db import connection
from django.db.models import Max, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.friends import relations
from games.models import Game, Player, Racer
from games.models.player import MAX_NAME_LENGTH, name_key

SEARCHES = HourlyLimit(gettext_noop("Too many searches"), 3_000)
MOST_FOUND = 20
MOST_SUGGESTED = 5
# No index finds the middle of a name, so only this many of the newest players are read for that.
MOST_READ = 20_000


def by_name(typed: str, viewer: Player | None) -> list[Player]:
    """The name itself, then names that begin with the text, then names that hold its words."""
    key = name_key(typed)
    if len(" ".join(typed.split())) > MAX_NAME_LENGTH:
        message = _("A name has at most %(most)s characters")
        raise RefusalError("malformed", message % {"most": MAX_NAME_LENGTH})
    if not key or "\0" in key:  # PostgreSQL refuses a NUL, and no name has one.
        return []
    shown = relations.people().filter(is_name_hidden=False).exclude(pk=viewer.pk if viewer else 0)
    found = list(shown.filter(_begins_with(key)).order_by("name_key")[:MOST_FOUND])
    if len(found) < MOST_FOUND:
        newest = Player.objects.aggregate(last=Max("pk"))["last"] or 0
        words = (Q(name_key__contains=word) for word in key.split())
        found += shown.filter(*words, pk__gt=newest - MOST_READ).order_by("-pk")[:MOST_FOUND]
    return list(dict.fromkeys(found))[:MOST_FOUND]


def played_with(viewer: Player) -> list[Player]:
    """People from the viewer's latest challenges and races, whom they do not follow or block."""
    answers = Game.objects.filter(challenger=viewer).values_list("player", flat=True)
    taken = viewer.games.filter(challenger__isnull=False).values_list("challenger", flat=True)
    races = viewer.races.order_by("-pk").values("race")[:MOST_FOUND]
    seats = Racer.objects.filter(race__in=races).values_list("player", flat=True)
    met = [pk for ids in (answers, taken, seats) for pk in ids.order_by("-pk")[:MOST_FOUND] if pk]
    new = relations.people().filter(pk__in=met).exclude(pk=viewer.pk)
    for known in (relations.followed_by, relations.blocked_by):
        new = new.exclude(pk__in=known(viewer).values("pk"))
    return sorted(new, key=lambda each: met.index(each.pk))[:MOST_SUGGESTED]


def _begins_with(key: str) -> Q:
    """SQLite uses no index for LIKE, and PostgreSQL's ranges depend on its locale."""
    if connection.vendor == "sqlite":
        return Q(name_key__gte=key, name_key__lt=key + "\U0010ffff")
    return Q(name_key__startswith=key)
