import django.db.models.deletion
import games.models.game
from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_coach_results"),
    ]

    operations = [
        migrations.CreateModel(
            name="Performance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(help_text="Of the game, when it was rated."),
                ),
                (
                    "score",
                    models.PositiveSmallIntegerField(
                        help_text="The best one reached without help."
                    ),
                ),
                ("points", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="PlayerRating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("variant", models.CharField(max_length=32)),
                ("points", models.PositiveSmallIntegerField()),
                ("games", models.PositiveIntegerField()),
                ("is_provisional", models.BooleanField()),
            ],
        ),
        migrations.AddField(
            model_name="deal",
            name="grade",
            field=models.CharField(
                blank=True, db_default="", default="", help_text="By the coach.", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="deal",
            name="level_scores",
            field=models.JSONField(
                blank=True, help_text="A list of results for each of the coach's levels.", null=True
            ),
        ),
        migrations.AddField(  # The games that a site already has are due at once.
            model_name="game",
            name="rate_at",
            field=models.DateTimeField(null=True, default=timezone.now),
        ),
        migrations.AlterField(
            model_name="game",
            name="rate_at",
            field=models.DateTimeField(
                blank=True,
                default=games.models.game.abandoned_at,
                help_text="When a worker is to rate it.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="pooleddeal",
            name="grade",
            field=models.CharField(blank=True, db_default="", default="", max_length=8),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("rate_at__isnull", False)),
                fields=["rate_at", "id"],
                name="games_to_rate",
            ),
        ),
        migrations.AddField(
            model_name="performance",
            name="game",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="performance",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="playerrating",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="player_ratings",
                to="games.player",
            ),
        ),
        migrations.AddIndex(
            model_name="playerrating",
            index=models.Index(
                fields=["variant", "is_provisional", "-points", "id"], name="by_player_rating"
            ),
        ),
        migrations.AddConstraint(
            model_name="playerrating",
            constraint=models.UniqueConstraint(
                fields=("player", "variant"), name="one_player_rating_each"
            ),
        ),
    ]
