import django.db.models.deletion
import games.models.codes
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='PooledDeal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('moves', models.TextField(blank=True)),
                ('keys', models.TextField(blank=True, help_text='Of each position on the line, from its start.')),
                ('variant', models.CharField(db_index=True, max_length=32)),
                ('seed', models.CharField(max_length=64)),
                ('cards', models.TextField()),
                ('effort', models.PositiveBigIntegerField()),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Deal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=games.models.codes.new_code, max_length=12, unique=True)),
                ('variant', models.CharField(max_length=32)),
                ('sealed', models.BooleanField()),
                ('seed', models.CharField(max_length=64)),
                ('cards', models.TextField()),
                ('day', models.DateField(blank=True, help_text='The UTC day of a daily deal.', null=True)),
                ('effort', models.PositiveBigIntegerField(blank=True, help_text='Positions that the solver searched to win it.', null=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
            ],
            options={
                'constraints': [models.UniqueConstraint(condition=models.Q(('sealed', False)), fields=('variant', 'seed'), name='one_deal_per_number'), models.UniqueConstraint(fields=('variant', 'day'), name='one_daily_per_day')],
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=games.models.codes.new_code, editable=False, max_length=12, unique=True)),
                ('name', models.CharField(max_length=30)),
                ('name_key', models.TextField(editable=False, unique=True)),
                ('is_name_hidden', models.BooleanField(default=False, verbose_name='hide name')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('user', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='player', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Race',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=games.models.codes.new_code, max_length=12, unique=True)),
                ('variant', models.CharField(max_length=32)),
                ('minutes', models.PositiveSmallIntegerField()),
                ('is_public', models.BooleanField(default=False)),
                ('starts_with', models.PositiveSmallIntegerField(blank=True, help_text='It starts by itself once it has this many players.', null=True)),
                ('status', models.CharField(choices=[('waiting', 'Waiting'), ('running', 'Running'), ('finished', 'Finished')], default='waiting', max_length=8)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('starts_at', models.DateTimeField(blank=True, help_text='The end of the countdown.', null=True)),
                ('is_dealing', models.BooleanField(default=False, help_text='Held up for a winnable deal.')),
                ('finished_at', models.DateTimeField(blank=True, null=True)),
                ('deal', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='race', to='games.deal')),
                ('host', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='games.player')),
                ('rematch', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, to='games.race')),
            ],
        ),
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=games.models.codes.new_code, max_length=12, unique=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('is_watchable', models.BooleanField(default=False, help_text='Others may watch it live.')),
                ('challenge', models.JSONField(blank=True, help_text='The result to beat.', null=True)),
                ('version', models.PositiveIntegerField(default=0)),
                ('status', models.CharField(choices=[('playing', 'Playing'), ('won', 'Won'), ('lost', 'Lost'), ('resigned', 'Resigned')], default='playing', max_length=8)),
                ('score', models.PositiveSmallIntegerField(default=0)),
                ('moves', models.PositiveIntegerField(default=0)),
                ('milliseconds', models.PositiveBigIntegerField(default=0)),
                ('scored_after', models.PositiveBigIntegerField(default=0, help_text='Milliseconds until the score was first reached.')),
                ('is_clean', models.BooleanField(default=True)),
                ('moved_at', models.DateTimeField(blank=True, null=True)),
                ('deal', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='games', to='games.deal')),
                ('challenger', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='games.player')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='games', to='games.player')),
                ('race', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='games', to='games.race')),
            ],
        ),
        migrations.CreateModel(
            name='Racer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('present_until', models.DateTimeField(help_text='Pushed on while they are connected.')),
                ('rating_change', models.SmallIntegerField(blank=True, null=True)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='races', to='games.player')),
                ('race', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='racers', to='games.race')),
            ],
        ),
        migrations.CreateModel(
            name='Rating',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('variant', models.CharField(max_length=32)),
                ('mu', models.FloatField()),
                ('sigma', models.FloatField()),
                ('points', models.IntegerField(help_text='The figure that is shown and ranked.')),
                ('races', models.PositiveIntegerField()),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ratings', to='games.player')),
            ],
        ),
        migrations.CreateModel(
            name='Tally',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('variant', models.CharField(max_length=32)),
                ('period', models.CharField(help_text='all, 2026-W52 or 2026-12-25.', max_length=10)),
                ('games', models.PositiveIntegerField()),
                ('wins', models.PositiveIntegerField()),
                ('total_score', models.PositiveBigIntegerField()),
                ('skill', models.PositiveIntegerField(help_text='In tenths of a point.')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='tallies', to='games.player')),
            ],
            options={
                'verbose_name_plural': 'tallies',
            },
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.PositiveIntegerField(help_text="The game's version after this event.")),
                ('command_id', models.CharField(max_length=64)),
                ('action', models.CharField(max_length=16)),
                ('auto', models.BooleanField(default=False, help_text='Undone together with the move before.')),
                ('at', models.DateTimeField()),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='events', to='games.game')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('game', 'version'), name='one_event_per_version'), models.UniqueConstraint(fields=('game', 'command_id'), name='one_event_per_command')],
            },
        ),
        migrations.CreateModel(
            name='Look',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('deal', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='looks', to='games.deal')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='looks', to='games.player')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('player', 'deal'), name='one_look_each')],
            },
        ),
        migrations.CreateModel(
            name='Finding',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('moves', models.TextField(blank=True)),
                ('keys', models.TextField(blank=True, help_text='Of each position on the line, from its start.')),
                ('key', models.CharField(db_index=True, help_text='Of the position searched.', max_length=16)),
                ('verdict', models.CharField(blank=True, help_text='Empty until the search ends.', max_length=10)),
                ('score', models.PositiveSmallIntegerField(default=0, help_text='At the end of the line.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('deal', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='findings', to='games.deal')),
                ('player', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='games.player')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('deal', 'player', 'key'), name='one_search_each')],
            },
        ),
        migrations.AddIndex(
            model_name='race',
            index=models.Index(fields=['status', 'starts_at'], name='races_by_status'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['deal', 'player'], name='games_by_deal'),
        ),
        migrations.AddConstraint(
            model_name='racer',
            constraint=models.UniqueConstraint(fields=('race', 'player'), name='one_seat_each'),
        ),
        migrations.AddIndex(
            model_name='rating',
            index=models.Index(fields=['variant', '-points', 'id'], name='by_rating'),
        ),
        migrations.AddConstraint(
            model_name='rating',
            constraint=models.UniqueConstraint(fields=('player', 'variant'), name='one_rating_each'),
        ),
        migrations.AddIndex(
            model_name='tally',
            index=models.Index(fields=['variant', 'period', '-skill', 'id'], name='by_skill'),
        ),
        migrations.AddConstraint(
            model_name='tally',
            constraint=models.UniqueConstraint(fields=('player', 'variant', 'period'), name='one_tally_each'),
        ),
    ]
