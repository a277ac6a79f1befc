import pytest

from games.models import Player
from games.services import players
from games.services.refusal import RefusalError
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
    players.rename(new_player(), typed)
    assert Player.objects.get().name == name


@pytest.mark.parametrize(
    "typed", ["", "   ", "!!!", "x" * 31, "a\0b", "a\u202eb", "a\u200bb", "\u3164", "a\ud800"]
)
def test_an_unreadable_name_is_refused(typed):
    with pytest.raises(RefusalError) as refusal:
        players.rename(new_player("Ada"), typed)
    assert refusal.value.code == "malformed"
    assert Player.objects.get().name == "Ada"


@pytest.mark.parametrize(
    "typed", ["Ada", "ADA", "Ａｄａ", "A\u200dda", "Ada\ufe0f", "Ad\u034fa", "Ada \u200d"]
)
def test_a_name_that_reads_the_same_as_another_is_taken(typed):
    new_player("Ada")
    player = new_player("Bob")
    with pytest.raises(RefusalError) as refusal:
        players.rename(player, typed)
    assert (refusal.value.code, player.name) == ("name_taken", "Bob")


def test_a_player_may_change_the_case_of_their_own_name():
    players.rename(new_player("ada"), "Ada")
    assert Player.objects.get().name == "Ada"


def test_guests_get_different_names_when_the_words_run_out(monkeypatch):
    monkeypatch.setattr(players, "_MOODS", ["Calm"])
    monkeypatch.setattr(players, "_ANIMALS", ["Owl"])
    names = {players.player_or_new_guest({}, "127.0.0.1").name for _ in range(150)}
    assert len(names) == 150
    assert all(name.startswith("Calm Owl") for name in names)
