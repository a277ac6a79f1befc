from typing import Self

from django.db import models

from games.models.codes import CODE_LENGTH
from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.game import Game
from games.models.player import Player
from games.models.race import Race
from games.models.social.club import Club
from games.models.social.tournament import Tournament


class NoticeQuerySet(models.QuerySet["Notice"]):
    def unread(self) -> Self:
        return self.filter(is_read=False)


class Notice(models.Model):
    """An item of a player's inbox. It holds a kind and values, and is worded when it is read."""

    class Kind(models.TextChoices):
        CHALLENGE = "challenge"
        ANSWER = "answer"
        REACTION = "reaction"
        FOLLOWER = "follower"
        RACE_INVITATION = "race_invitation"
        TOURNAMENT_INVITATION = "tournament_invitation"
        CLUB_INVITATION = "club_invitation"
        TOURNAMENT_OPENED = "tournament_opened"
        TOURNAMENT_RESULT = "tournament_result"

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices", db_index=False)
    sender = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=24, choices=Kind)
    subject = models.CharField(
        max_length=CODE_LENGTH, blank=True, help_text="The code of what it is about."
    )
    deal = models.ForeignKey(Deal, models.CASCADE, null=True, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    race = models.ForeignKey(Race, models.CASCADE, null=True, related_name="+")
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="+")
    values = models.JSONField(default=dict)
    is_read = models.BooleanField(default=False)
    created_at = CreatedAtField()

    objects = NoticeQuerySet.as_manager()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("player", "sender", "kind", "subject"), name="one_notice_each"
            ),
            models.UniqueConstraint(
                fields=("player", "kind", "subject"),
                condition=models.Q(sender=None),
                name="one_site_notice_each",
            ),
        )
        indexes = (
            models.Index(fields=("player", "id"), name="notices_by_player"),
            models.Index(
                fields=("player",), condition=models.Q(is_read=False), name="unread_notices"
            ),
        )

    def __str__(self) -> str:
        return f"{self.kind} for {self.player}"
