"""What a browser sends after playing offline."""

KEY = "0123456789abcdef"
DEALS, GAMES = "/api/offline/deals", "/api/offline/games"


def body(log, **fields):
    """On this deal "t1-f" scores an Ace, and "t2-t3" is illegal."""
    return {"key": KEY, "variant": "sixty-thieves", "number": "1", "log": log, **fields}


def upload(browser, log, **fields):
    return browser.post(GAMES, body(log, **fields), "application/json")
