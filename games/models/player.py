import re
import unicodedata
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _

from games.models.avatars import COMPUTER, Avatar, avatar_of
from games.models.codes import CODE_LENGTH, new_code
from games.models.fields import CreatedAtField

MAX_NAME_LENGTH = 30
_BLANK_MARKS = "\u034f\u17b4\u17b5\u2800"  # These show nothing, whatever their category says.
_COMPUTER_NAME = re.compile(r"Computer (?:(?P<letter>[A-Z]) )?\(level (?P<level>\d+)\)")


def name_key(name: str) -> str:
    """What two names share when they differ only in case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(char for char in folded if not _is_invisible(char)).split())


def _is_invisible(char: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return is_selector or unicodedata.category(char) == "Cf" or char in _BLANK_MARKS


class Player(models.Model):
    """A guest, or with a `user`, an account. With a `computer`, it is a rival in one race."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code, editable=False)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="player"
    )
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    name_key = models.TextField(unique=True, editable=False)
    is_name_hidden = models.BooleanField("hide name", default=False)
    is_deleted = models.BooleanField(
        default=False, editable=False, help_text="Its games are still being removed."
    )
    computer = models.PositiveSmallIntegerField(
        null=True, editable=False, help_text="A computer rival's level. Null for a person."
    )
    created_at = CreatedAtField()

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Computers share their names. No person's key has a capital letter.
        self.name_key = f"Computer {self.code}" if self.computer else name_key(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"/player/{self.code}"

    @property
    def shown_name(self) -> str:
        """What everyone else reads, in the reader's language."""
        if self.is_name_hidden:
            return _("Player %(code)s") % {"code": self.code[:4].upper()}
        parts = self.computer and _COMPUTER_NAME.fullmatch(self.name)
        if not parts:
            return self.name
        if parts["letter"]:
            # Translators: The letter tells apart computer rivals of one level.
            return _("Computer %(letter)s (level %(level)s)") % parts.groupdict()
        return _("Computer (level %(level)s)") % parts.groupdict()

    @property
    def avatar(self) -> Avatar:
        """It comes from the code, so it stays the same when the name changes."""
        return COMPUTER if self.computer else avatar_of(self.code)

    def clean(self) -> None:
        if Player.objects.filter(name_key=name_key(self.name)).exclude(pk=self.pk).exists():
            raise ValidationError({"name": "Someone already has that name."})


class Preferences(models.Model):
    """The settings that follow a player from one device to another."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="preferences")
    values = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"{self.player}'s settings"
