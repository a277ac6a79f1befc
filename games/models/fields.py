from typing import Any

from django.db import models

from games.common import context


class CreatedAtField(models.DateTimeField):
    """`auto_now_add`, by the runtime's clock. To a migration it is a plain `DateTimeField`."""

    def __init__(self, **options: Any) -> None:
        options["auto_now_add"] = True
        super().__init__(**options)

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        if add:
            setattr(model_instance, self.attname, context.now())
        return getattr(model_instance, self.attname)

    def deconstruct(self) -> Any:
        name, _, arguments, options = super().deconstruct()
        return name, "django.db.models.DateTimeField", arguments, options
