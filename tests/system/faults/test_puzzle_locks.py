import asyncio

from tests.puzzles.samples import sample


async def test_simultaneous_results_are_each_rated_once(postgres_server, new_bot):
    puzzle, bots = sample("forty-thieves"), [new_bot(postgres_server) for _ in range(3)]
    path, win = f"/api/puzzles/{puzzle.code}", {"moves": puzzle.solution}
    for bot in bots:
        await bot.post(f"{path}/moves", {"moves": []})
    calls = [(f"{path}/moves", win), (f"{path}/give-up", {})] * 2
    answers = await asyncio.gather(*(bot.post(*call) for bot in bots for call in calls))
    assert {answer.status_code for answer in answers} == {200}
    states = [(await bot.get(path)).json() for bot in bots]
    assert [(each["attempts"], each["player"]["attempts"]) for each in states] == [(3, 1)] * 3
