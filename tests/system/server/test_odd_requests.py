"""Bad input on the real server: a 4xx or a normal answer, and no traceback in the log."""

import pytest

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
NUL_SESSION = {"sessionid": r'"abcdefgh\000"'}


@pytest.fixture(params=["server", "postgres_server"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("method", "path", "options", "status"),
    [
        ("POST", "/api/games", {"headers": FORM, "content": "a=" + "x" * 70_000}, 413),
        ("POST", "/api/games", {"headers": FORM, "content": "a=1&" * 2000}, 400),
        ("POST", "/api/games", {"headers": {"Content-Type": "multipart/form-data"}}, 400),
        ("GET", "/api/games/%ff%00", {}, 404),
        ("GET", "/play?variant=%00&number=%ff", {}, 400),
        ("GET", "/play?" + "a=1&" * 2000, {}, 400),
        ("GET", "/static/%00", {}, 404),
        ("POST", "/", {}, 405),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_request(site, new_bot, method, path, options, status):
    assert (await new_bot(site).request(method, path, **options)).status_code == status
    site.check_log()


async def test_a_damaged_session_cookie_is_no_session(site, new_bot):
    bot = new_bot(site, NUL_SESSION)
    assert (await bot.get("/")).status_code == 200
    assert (await bot.get("/api/me")).json() == {"player": None}
    game = (await new_bot(site).start("penta"))["game"]
    tab = await new_bot(site, NUL_SESSION).open(game)
    assert tab.received[0]["code"] == "forbidden"


@pytest.mark.parametrize("parameter", ["charset=hex", "charset=utf-7", "a*=bogus''%ff", "a=b"])
async def test_an_odd_content_type(server, new_bot, parameter):
    head = f"Content-Disposition: form-data; name=name; {parameter}"
    part = f"--x\r\n{head}\r\n\r\n+2AA-\r\n--x--\r\n"
    for kind in ("multipart/form-data; boundary=x", FORM["Content-Type"]):
        options = {"headers": {"Content-Type": f"{kind}; {parameter}"}, "content": part}
        assert (await new_bot(server).request("POST", "/signup", **options)).status_code == 400
    server.check_log()


async def test_a_multipart_name_in_an_unknown_charset(server, new_bot):
    part = "--x\r\nContent-Disposition: form-data; name*=bogus''%ff\r\n\r\nv\r\n--x--\r\n"
    options = {"headers": {"Content-Type": "multipart/form-data; boundary=x"}, "content": part}
    assert (await new_bot(server).request("POST", "/login", **options)).status_code == 400
    server.check_log()


async def test_a_header_cannot_change_where_links_lead(server, new_bot):
    headers = {"Daphne-Root-Path": "/elsewhere"}
    response = await new_bot(server).request("GET", "/admin/", headers=headers)
    assert response.headers["Location"] == "/admin/login/?next=/admin/"
