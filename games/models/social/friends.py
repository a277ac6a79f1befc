from django.db import models

from games.models.fields import CreatedAtField
from games.models.player import Player


class Follow(models.Model):
    """A player's friends are the people whom they follow."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="follows", db_index=False)
    friend = models.ForeignKey(Player, models.CASCADE, related_name="followers")
    created_at = CreatedAtField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("player", "friend"), name="one_follow_each"),
        )

    def __str__(self) -> str:
        return f"{self.player} follows {self.friend}"
