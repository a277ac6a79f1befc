"""Sockets on one game share its state, and each reads it in its own language."""

from django.utils.translation import trans_real


async def test_each_socket_is_refused_in_its_own_language(local_site, new_bot):
    owner, watcher = new_bot(local_site), new_bot(local_site, {"django_language": "de"})
    tab = await owner.sit("sixty-thieves", number="1")
    path = f"/api/games/{tab.state['game']}"
    await owner.post(f"{path}/watchable", {"watchable": True})
    await watcher.post(f"{path}/look", {})
    view = await watcher.open(tab.state["game"])
    assert (await view.ask("d"))["message"] == "Diese Partie gehört jemand anderem"
    assert (await tab.ask("resume"))["message"] == "The game is not paused"

    # This refusal is worded in a task that the owner began.
    await owner.post(f"{path}/watchable", {"watchable": False})
    assert (await view.receive())["message"] == "Diese Partie wird nicht mehr gezeigt"


async def test_an_ordinary_move_translates_nothing(local_site, new_bot, monkeypatch):
    tab = await new_bot(local_site, {"django_language": "de"}).sit("sixty-thieves", number="1")
    asked = []
    monkeypatch.setattr(trans_real.DjangoTranslation, "gettext", lambda _, text: asked.append(text))
    assert (await tab.play("d t1-f undo"))["version"] == 3
    assert asked == []
