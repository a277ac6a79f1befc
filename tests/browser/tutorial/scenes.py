from games.engine.variants import SIXTY_THIEVES
from games.tutorial.lesson import lesson_for
from tests.support.processes.browser import Table


async def the_guided_game(tour):
    table = Table(await tour.page_of(tour.new_bot()))
    for path in ("/learn?game=penta", "/learn?game=eight-off", "/learn"):
        await table.open(path)
        await tour.check(table.page)
    await table.play_by_keys(step.move for step in lesson_for(SIXTY_THIEVES).steps)
    await table.page.wait_for_selector("#learned[open]")
    await tour.check(table.page)


SCENES = [the_guided_game]
