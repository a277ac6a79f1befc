import pytest


@pytest.mark.django_db
@pytest.mark.parametrize("target", ["https://example.com/", "//example.com", "/game/../logout", ""])
def test_the_way_back_leads_only_to_a_game(client, target):
    assert "Back to your game" not in client.get("/rules/penta", {"next": target}).text


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("variant", "note"),
    [("penta", "mostly waits"), ("penta-fives", "always waits"), ("sixty-thieves", None)],
)
def test_the_settings_say_where_auto_play_waits(client, variant, note):
    page = client.get(f"/play/{variant}/1").text
    assert f"Auto-play {note}" in page if note else "auto-play-note" not in page
