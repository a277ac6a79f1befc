from playwright.async_api import expect

from tests.support.lines import losing_line, winning_line


async def restart(table, *, confirm):
    game = table.game
    await table.button("Menu").click()
    await table.button("Restart deal").click()
    if confirm:
        await table.button("Restart").click()
        await table.page.wait_for_url(lambda url: "/game/" in url and game not in url)
    await table.page.wait_for_load_state()
    await table.settled(0)


async def test_a_restart_always_gives_the_same_cards(sit):
    table = await sit("/play/sixty-thieves?deal=winnable")
    opening = await table.labels()
    await table.play_by_keys("ddd")
    drawn = (await table.state())["piles"]["w"]
    await restart(table, confirm=True)
    await table.play_by_keys("d")
    await table.settled(1)
    await table.page.goto("/")
    await table.page.locator(".unfinished a").click()
    await table.settled(1)
    for _ in range(2):
        await restart(table, confirm=True)
        assert await table.labels() == opening
        await table.play_by_keys("ddd")
        assert (await table.state())["piles"]["w"] == drawn


async def test_a_loss_shows_its_score_and_counts_once_however_often_it_is_undone(sit):
    number, line = losing_line()
    table = await sit(f"/play/penta/{number}", after=line[:-1])
    lost = table.page.get_by_text("No other card can reach a foundation.")
    # The last move scores, so until it is made the game is alive.
    await expect(lost).to_be_hidden()
    await table.play_by_mouse(line[-1:])
    await expect(lost).to_be_visible()
    await table.button("Undo").click()
    await table.play_by_mouse(line[-1:])
    await expect(lost).to_be_visible()
    score = sum("-f" in move for move in line)
    await expect(table.page.locator("#result-score")).to_have_text(str(score))
    await expect(table.page.locator("#result tr.mine")).to_have_count(1)
    await table.page.goto("/")
    await expect(table.page.get_by_role("link", name=f"Penta deal #{number}")).to_have_count(1)


async def test_turning_the_phone_during_the_winning_move_loses_nothing(sit):
    number, line = winning_line("penta")
    table = await sit(f"/play/penta/{number}", "phone", after=line[:-1])
    await table.tap(line[-1].split("-")[0])
    await table.page.set_viewport_size({"width": 844, "height": 390})
    await expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()
    await expect(table.button("Try again")).to_be_in_viewport()
    assert (await table.state())["status"] == "won"


async def test_the_game_is_as_it_was_after_the_rules_or_the_scores(sit):
    table = await sit("/play/sixty-thieves?deal=winnable")
    for name in ("Rules", "Deal’s scores"):
        await table.play_by_keys("dd")
        version, labels = (await table.state())["version"], await table.labels()
        await table.button("Menu").click()
        await table.page.get_by_role("link", name=name).click()
        await expect(table.page.locator(".picture")).to_be_visible()
        await table.page.go_back()
        await table.settled(version)
        assert await table.labels() == labels
        await expect(table.page.get_by_role("dialog")).to_be_hidden()


async def test_the_clock_waits_for_the_first_move_and_stops_when_the_player_leaves(sit):
    table = await sit("/play/penta?deal=winnable")
    clock = table.page.locator("#clock")
    await table.page.clock.install()
    await table.page.clock.fast_forward("05:00")
    await expect(clock).to_have_text("0:00")
    await table.play_by_keys("d")
    await table.settled(1)
    await table.page.clock.fast_forward("01:00:00")
    await expect(clock).to_have_text("2:00")
