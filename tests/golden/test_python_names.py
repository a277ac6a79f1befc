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

NAMES = json.loads((Path(__file__).parent / "v1" / "python-names.json").read_text())


@pytest.mark.parametrize("module", NAMES)
def test_a_module_keeps_its_names_and_their_arguments(module):
    for entry in NAMES[module].split():
        path, is_function, arguments = entry.rstrip(")").partition("(")
        value = reduce(inspect.getattr_static, path.split("."), import_module(module))
        if is_function:
            assert ",".join(inspect.signature(value).parameters).startswith(arguments), entry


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
