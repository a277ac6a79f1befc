"""Seats keep their results, and outlive their players."""

from typing import Any

from django.db import migrations, models


def store_results(apps: Any, schema_editor: Any) -> None:
    Race, Racer = apps.get_model("games", "Race"), apps.get_model("games", "Racer")
    database = schema_editor.connection.alias
    finished = Race.objects.using(database).filter(status="finished").order_by("pk")
    last = 0
    while races := list(finished.filter(pk__gt=last).prefetch_related("racers", "games")[:200]):
        for race in races:
            games = {game.player_id: game for game in race.games.all()}
            racers = race.racers.all()
            for racer in racers:
                racer.game = game = games.get(racer.player_id)
                racer.status = game.status if game else "resigned"
                racer.score, racer.scored_after = (game.score, game.scored_after) if game else (0, 0)
            order = sorted((-racer.score, racer.scored_after) for racer in racers)
            for racer in racers:
                racer.rank = 1 + order.index((-racer.score, racer.scored_after))
        Racer.objects.using(database).bulk_update(
            [racer for race in races for racer in race.racers.all()],
            ["game", "status", "rank", "score", "scored_after"],
        )
        last = races[-1].pk
    if schema_editor.connection.vendor == "postgresql":
        # PostgreSQL alters no table that has checks pending, and Django may have left work.
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


class Migration(migrations.Migration):
    dependencies = [("games", "0002_kept_results")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="is_deleted",
            field=models.BooleanField(
                default=False, editable=False, help_text="Its games are still being removed."
            ),
        ),
        migrations.AlterField(
            model_name="racer",
            name="player",
            field=models.ForeignKey(
                null=True, on_delete=models.SET_NULL, related_name="races", to="games.player"
            ),
        ),
        migrations.AddField(
            model_name="racer",
            name="game",
            field=models.OneToOneField(
                blank=True, null=True, on_delete=models.SET_NULL, related_name="+", to="games.game"
            ),
        ),
        migrations.AddField(
            model_name="racer",
            name="status",
            field=models.CharField(
                blank=True, help_text="Empty until the race ends.", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="racer",
            name="rank",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="racer",
            name="score",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="racer",
            name="scored_after",
            field=models.PositiveBigIntegerField(default=0),
        ),
        migrations.RunPython(store_results, migrations.RunPython.noop),
    ]
