"""The site's own tournaments: one in each main game, from Monday to Monday in UTC."""

from datetime import timedelta

from games.common import periods
from games.engine.variants import VARIANTS
from games.models import Tournament
from games.models.social.tournament import WEEKLY_NAME

DEALS = 5


def make_due() -> None:
    """A unique constraint keeps two servers from making the same one."""
    today = periods.today()
    week, monday = periods.week_name(today), periods.start_of(today - timedelta(today.weekday()))
    # The second condition is that of the index.
    made = Tournament.objects.filter(week=week).exclude(week="").values_list("variant", flat=True)
    missing = [each for each in VARIANTS.values() if each.is_main and each.id not in made]
    due = [
        Tournament(
            name=WEEKLY_NAME % {"game": variant.name},
            variant=variant.id,
            deal_count=DEALS,
            week=week,
            status=Tournament.Status.OPEN,
            opens_at=monday,
            closes_at=monday + timedelta(weeks=1),
        )
        for variant in missing
    ]
    Tournament.objects.bulk_create(due, ignore_conflicts=True)
