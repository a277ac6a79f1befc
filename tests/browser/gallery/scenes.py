async def the_gallery(tour):
    bot = await tour.player("Browser of games")
    await bot.play((await bot.start("penta-fives"))["game"], "d")
    await tour.check_paths(await tour.page_of(bot), "/games /games?q=whist /rules/eight-off")


SCENES = [the_gallery]
