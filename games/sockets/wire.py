"""Frames in and out."""

import json

import orjson

from games.engine.errors import MalformedInputError
from games.engine.notation import parse_action
from games.models.event import MAX_COMMAND_ID_LENGTH
from games.services.live_game import Command
from games.services.public import Json, state_view
from games.services.refusal import RefusalError
from games.services.snapshots import HINT, Snapshot

MAX_FRAME_BYTES = 4096
SYNC = "sync"  # Asks for the state and changes nothing: a client's heartbeat.


def read_frame(text: str | None) -> tuple[str, Json]:
    """The command's id and its unchecked fields. A refusal here has no id to reply to."""
    if text is None:
        raise _malformed("Send a command as a text frame")
    if len(text.encode()) > MAX_FRAME_BYTES:
        raise _malformed(f"A frame has at most {MAX_FRAME_BYTES} bytes")
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise _malformed("That is not JSON") from None
    if not isinstance(fields, dict):
        raise _malformed('A command is an object with "id", "version" and "do"')
    return _read_id(fields, "id"), fields


def read_command(command_id: str, fields: Json) -> Command:
    version, action, auto = fields.get("version"), fields.get("do"), fields.get("auto", False)
    if type(version) is not int or version < 0:
        raise _malformed('"version" is the number of the state that the command was made on')
    if not isinstance(action, str):
        raise _malformed('"do" is a move such as "w-t3", or undo, redo, resign or hint')
    if not isinstance(auto, bool):
        raise _malformed('"auto" is true or false')
    after = None if fields.get("after") is None else _read_id(fields, "after")
    word = action.strip().lower()
    try:
        action = word if word in (SYNC, HINT) else parse_action(word)
    except MalformedInputError as error:
        raise _malformed(str(error)) from None
    return Command(command_id, version, action, auto, after)


def state_frame(snapshot: Snapshot, reply_to: str | None = None) -> str:
    return frame(state_view(snapshot), reply_to)


def error_frame(refusal: RefusalError, reply_to: str | None = None) -> str:
    return frame({"type": "error", "code": refusal.code, "message": refusal.message}, reply_to)


def frame(message: Json, reply_to: str | None = None) -> str:
    if reply_to is not None:
        message["reply_to"] = reply_to
    return orjson.dumps(message).decode()  # json took a seventh of a busy server's time.


def _read_id(fields: Json, name: str) -> str:
    value = fields.get(name)
    # Unprintable covers NUL and lone surrogates, which a database would choke on.
    if isinstance(value, str) and 0 < len(value) <= MAX_COMMAND_ID_LENGTH and value.isprintable():
        return value
    raise _malformed(f'"{name}" is a string of 1 to {MAX_COMMAND_ID_LENGTH} printable characters')


def _malformed(message: str) -> RefusalError:
    return RefusalError("malformed", message)
