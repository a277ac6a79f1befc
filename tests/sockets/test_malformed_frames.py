import json


def frame(**fields):
    return json.dumps({"id": "a", "version": 0, "do": "d", **fields})


async def assert_refused(tab, sent, reply_to):
    await tab.socket.send(sent)
    answer = await tab.receive()
    assert (answer["code"], answer.get("reply_to")) == ("malformed", reply_to), sent
    assert answer["message"]


async def test_a_frame_without_a_readable_id(tab):
    bad_ids = [None, 7, "", "x" * 65, "a\0", "\ud800", ["a"]]
    not_commands = ["", "d", "{", "[]", "null", "[" * 4000, "{}", b"", frame().encode()]
    for sent in [*not_commands, *(frame(id=bad) for bad in bad_ids), frame().ljust(4097)]:
        await assert_refused(tab, sent, reply_to=None)
    assert (await tab.ask("d"))["version"] == 1


async def test_a_frame_with_a_wrong_field(tab):
    wrong = {
        "version": [None, "0", -1, 0.0, False, float("nan")],
        "do": [None, "", 1, ["d"], "t1", "draw", "\ud800"],
        "auto": [1, "yes"],
        "after": [1, ""],
    }
    for name, values in wrong.items():
        for value in values:
            await assert_refused(tab, frame(**{name: value}), reply_to="a")
    assert (await tab.ask("d"))["version"] == 1


async def test_the_largest_frame_with_the_longest_id_is_accepted(tab):
    await tab.socket.send(frame(id="♠" * 64, unknown="field").ljust(4096))
    answer = await tab.receive()
    assert (answer["version"], answer["reply_to"]) == (1, "♠" * 64)
