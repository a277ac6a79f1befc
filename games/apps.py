from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.utils import translation

from games.common.database import set_deadlines
from games.engine.language import translate_with


class GamesConfig(AppConfig):
    name = "games"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        connection_created.connect(set_deadlines)
        translate_with(translation)
