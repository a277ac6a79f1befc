from games.models import Player
from tests.support.stored import begin, log_actions, new_player


def test_a_leaderboard_marks_clean_results_and_can_show_only_those(client, db):
    unclean = log_actions(begin(new_player("Ada")), "d undo d resign", gap=2)
    clean = log_actions(begin(new_player("Bob")), "d d resign", gap=2)
    path = f"/api/deals/{clean.deal.code}/leaderboard"

    shared = {"score": 0, "status": "resigned", "mine": False}
    ada = {"player": "Ada", "moves": 1, "seconds": 6, "clean": False, "game": unclean.code}
    bob = {"player": "Bob", "moves": 2, "seconds": 4, "clean": True, "game": clean.code}
    ada["profile"], bob["profile"] = unclean.player.code, clean.player.code
    assert client.get(path).json() == {
        "entries": [{"rank": 1, **ada, **shared}, {"rank": 2, **bob, **shared}],
        "players": 2,
        "page": 1,
        "pages": 1,
    }
    assert client.get(f"{path}?clean=1").json()["entries"] == [{"rank": 1, **bob, **shared}]


def test_a_variant_lists_what_each_pile_takes(client):
    variant = client.get("/api/variants/penta").json()
    column, foundation = (variant["builds"][variant["piles"][pile]] for pile in ("t3", "f4"))
    assert column["takes"]["9D"] == ["8C", "8D", "8H", "8S"]
    assert foundation["takes"][""] == foundation["takes"]["KD"] == ["AC", "AD", "AH", "AS"]


def test_a_guest_can_change_their_name(post):
    new_player("Bob")
    assert post("/api/me", {"name": "Ada"}).status_code == 403
    post("/api/games", {"variant": "penta"})

    assert post("/api/me", {"name": " Ada "}).json() == {"player": "Ada"}
    assert post("/api/me", {"name": "bob"}).status_code == 409
    assert post("/api/me", {"name": None}).status_code == 400
    assert {player.name for player in Player.objects.all()} == {"Ada", "Bob"}


def test_a_state_is_never_cached(post):
    assert "no-store" in post("/api/games", {"variant": "penta"})["Cache-Control"]
