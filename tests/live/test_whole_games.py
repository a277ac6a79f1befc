import pytest

from games.engine.variants import VARIANTS
from tests.support.lines import ONE_OF_EACH_KIND, winning_line


@pytest.mark.parametrize("variant", ONE_OF_EACH_KIND)
async def test_a_won_game_is_final_and_reaches_the_leaderboard(site, new_bot, variant):
    number, line = winning_line(variant)
    bot = new_bot(site)
    tab = await bot.sit(variant, number=number)

    state = await tab.play(line)

    cards = VARIANTS[variant].goal
    assert (state["status"], state["score"], state["moves"]) == ("won", cards, len(line))
    stored = (await bot.get(f"/api/games/{state['game']}")).json()
    # A worker may find the par at any moment.
    assert stored | {name: state[name] for name in ("reply_to", "par", "par_moves")} == state
    for action in ("undo", "redo", "resign", "d"):
        assert (await tab.ask(action))["code"] == "finished"
    board = (await bot.get(f"/api/deals/{state['deal']}/leaderboard")).json()
    (mine,) = (entry for entry in board["entries"] if entry["mine"])
    assert (mine["score"], mine["moves"], mine["clean"]) == (cards, len(line), True)
    assert mine["seconds"] == state["seconds"]
