from django_tasks import task

from games.records import snapshots
from games.suspect_play import checks


@task()
def check_game(game_id: int) -> None:
    if record := snapshots.records().filter(pk=game_id).first():
        checks.check(record)
