from games.engine.variants import PENTA
from games.models import Tally
from games.services import attempts, deals
from tests.support.stored import log_actions, new_player


def test_a_game_removed_in_the_admin_leaves_the_leaderboards(admin_client):
    player = new_player()
    games = [attempts.start_or_resume(player, deals.new_sealed_deal(PENTA)) for _ in range(3)]
    for game in games:
        log_actions(game, "d resign")
    admin_client.post(f"/admin/games/game/{games[0].pk}/delete/", {"post": "yes"})
    assert Tally.objects.get(period="all").games == 2
    bulk = {"action": "delete_selected", "_selected_action": [games[1].pk], "post": "yes"}
    admin_client.post("/admin/games/game/", bulk)
    assert Tally.objects.get(period="all").games == 1
