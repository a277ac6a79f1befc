from datetime import timedelta

from django.utils import timezone

from games.engine.variants import PENTA
from games.models import Race
from games.services.races import lobby, progress


def running_race(host, *rivals):
    """A race that began five minutes ago."""
    race = lobby.create(host, PENTA, 15, public=False)
    for rival in rivals:
        lobby.join(race, rival)
    Race.objects.filter(pk=race.pk).update(starts_at=timezone.now() - timedelta(minutes=5))
    return progress.advance(Race.objects.get(pk=race.pk))
