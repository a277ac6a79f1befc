"""What one player has done towards another."""

from django.db import models
from django.utils.translation import gettext_lazy

from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.game import Game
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


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    hides_follow = models.BooleanField(
        default=False, help_text="The blocked player is shown a follow, which has no effect."
    )
    created_at = CreatedAtField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("player", "blocked"), name="one_block_each"),
        )

    def __str__(self) -> str:
        return f"{self.player} blocks {self.blocked}"


class DirectChallenge(models.Model):
    """A game for one player to beat. They are told once it has a result."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="sent_to", db_index=False)
    receiver = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = CreatedAtField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("game", "receiver"), name="one_challenge_each"),
        )

    def __str__(self) -> str:
        return f"{self.game} for {self.receiver}"


class Reaction(models.Model):
    """A fixed phrase about another player's result on a deal."""

    class Phrase(models.TextChoices):
        WELL_PLAYED = "well_played", gettext_lazy("Well played")
        SO_CLOSE = "so_close", gettext_lazy("So close")
        TOUGH_DEAL = "tough_deal", gettext_lazy("Tough deal")
        THANKS = "thanks", gettext_lazy("Thanks")

    sender = models.ForeignKey(Player, models.CASCADE, related_name="reactions", db_index=False)
    receiver = models.ForeignKey(Player, models.CASCADE, related_name="+")
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="+")
    phrase = models.CharField(max_length=16, choices=Phrase)
    created_at = CreatedAtField()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("sender", "receiver", "deal"), name="one_reaction_each"
            ),
        )

    def __str__(self) -> str:
        return f"{self.sender} to {self.receiver}: {self.phrase}"
