import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

MAX_NAME_LENGTH = 30
_BLANK_MARKS = "\u034f\u17b4\u17b5\u2800"  # These show nothing, whatever their category says.


def name_key(name: str) -> str:
    """What two names share when they differ only in case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(char for char in folded if not _is_invisible(char)).split())


def _is_invisible(char: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return is_selector or unicodedata.category(char) == "Cf" or char in _BLANK_MARKS


class Player(models.Model):
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    name_key = models.TextField(unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        if Player.objects.filter(name_key=name_key(self.name)).exclude(pk=self.pk).exists():
            raise ValidationError({"name": "Someone already has that name."})
