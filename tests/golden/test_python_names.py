"""The Python names that outside programs may use, as docs/api.md lists them."""

import inspect
import json
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from django.utils.module_loading import import_string

from games.models import Tally
from tests.support.results import result

FIRST = json.loads((Path(__file__).parent / "v1" / "python-names.json").read_text())
LATER = json.loads(Path(__file__).with_name("later-python-names.json").read_text())
NAMES = {module: f"{names} {LATER.get(module, '')}".split() for module, names in FIRST.items()}


@pytest.mark.parametrize("module", NAMES)
def test_a_module_keeps_its_names_and_their_arguments(module):
    for entry in NAMES[module]:
        path, is_function, arguments = entry.rstrip(")").partition("(")
        value = reduce(inspect.getattr_static, path.split("."), import_module(module))
        if is_function:
            assert ",".join(inspect.signature(value).parameters).startswith(arguments), entry


@pytest.mark.parametrize("module", NAMES)
def test_every_attribute_of_a_public_class_is_listed(module):
    """Add a new one to later-python-names.json, or start its name with an underscore."""
    found = {
        f"{name}.{attribute}"
        for name, value in inspect.getmembers(import_module(module), inspect.isclass)
        if name in NAMES[module] and value is not str  # `Card` and `Move` are strings.
        for attribute in vars(value)
        if not attribute.startswith("_")
    }
    assert found <= set(NAMES[module])


def test_the_asgi_application_keeps_its_path():
    application = import_string("solitaire_site.asgi.application")
    assert list(inspect.signature(application).parameters) == ["scope", "receive", "send"]


def test_a_session_gives_its_player_and_their_tallies_can_be_recounted(client, db):
    player_id = import_string("games.services.players.player_id")
    assert player_id(client.session) is None
    client.post("/api/games", {"variant": "penta"}, "application/json")
    game = result(None, 9)
    assert player_id(client.session) == game.player_id - 1

    Tally.objects.all().delete()
    import_string("games.services.tallies.refresh_player")(game.player)
    assert Tally.objects.get(period="all").total_score == 9
