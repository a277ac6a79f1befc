async def the_gallery(tour):
    bot = await tour.player("Browser of games")
    await bot.play((await bot.start("penta-fives"))["game"], "d")
    page = await tour.page_of(bot)
    await tour.check_paths(page, "/games /games?q=whist /rules/eight-off /rules/klondike-3")


SCENES = [the_gallery]
