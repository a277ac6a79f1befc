import pytest


@pytest.fixture
def bot(each_server, new_bot):
    return new_bot(each_server)


@pytest.fixture
async def tab(bot):
    """A new game in which "t1-f" scores an Ace, and "t2-t3" is illegal."""
    return await bot.sit("sixty-thieves", number="1")
