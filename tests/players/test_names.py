import pytest
from django.utils import translation

from games.common.errors import RefusalError
from games.models import Player
from games.players import names
from tests.support.stored import new_player

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \t Lovelace\n", "Ada Lovelace"),
        ("Zoe\u0308", "Zoë"),
        ("李雷", "李雷"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("<b>O'Neil</b> 🂡", "<b>O'Neil</b> 🂡"),
        ("x" * 30, "x" * 30),
    ],
)
def test_a_name_is_tidied_and_kept(typed, name):
    names.rename(new_player(), typed)
    assert Player.objects.get().name == name


@pytest.mark.parametrize(
    "typed", ["", "   ", "!!!", "x" * 31, "a\0b", "a\u202eb", "a\u200bb", "\u3164", "a\ud800"]
)
def test_an_unreadable_name_is_refused(typed):
    with pytest.raises(RefusalError) as refusal:
        names.rename(new_player("Ada"), typed)
    assert refusal.value.code == "malformed"
    assert Player.objects.get().name == "Ada"


@pytest.mark.parametrize(
    "typed", ["Ada", "ADA", "Ａｄａ", "A\u200dda", "Ada\ufe0f", "Ad\u034fa", "Ada \u200d"]
)
def test_a_name_that_reads_the_same_as_another_is_taken(typed):
    new_player("Ada")
    player = new_player("Bob")
    with pytest.raises(RefusalError) as refusal:
        names.rename(player, typed)
    assert (refusal.value.code, player.name) == ("name_taken", "Bob")


def test_a_player_may_change_the_case_of_their_own_name():
    names.rename(new_player("ada"), "Ada")
    assert Player.objects.get().name == "Ada"


def test_guests_get_different_names_when_the_words_run_out(monkeypatch):
    monkeypatch.setattr(names, "_ADJECTIVES", ["Calm"])
    monkeypatch.setattr(names, "_ANIMALS", ["Owl"])
    given = {names.create_player().name for _ in range(150)}
    assert len(given) == 150
    assert all(name.startswith("Calm Owl") for name in given)


def test_a_guest_can_change_their_name(post):
    new_player("Bob")
    assert post("/api/me", {"name": "Ada"}).status_code == 403
    post("/api/games", {"variant": "penta"})

    assert post("/api/me", {"name": " Ada "}).json() == {"player": "Ada"}
    assert post("/api/me", {"name": "bob"}).status_code == 409
    assert post("/api/me", {"name": None}).status_code == 400
    assert {player.name for player in Player.objects.all()} == {"Ada", "Bob"}


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"name": "Rude", "code": "ab12", "is_name_hidden": True}, "Jugador AB12"),
        ({"name": "Computer (level 3)", "computer": 3}, "Máquina (nivel 3)"),
        ({"name": "Computer B (level 3)", "computer": 3}, "Máquina B (nivel 3)"),
        ({"name": "Password"}, "Password"),
    ],
)
def test_only_a_name_that_the_site_words_is_translated(fields, shown):
    with translation.override("es"):
        assert Player(**fields).shown_name == shown
