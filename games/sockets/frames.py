"""Reading and writing websocket frames."""

import json

import orjson
from django.utils.translation import gettext as _

from games.common import context
from games.common.api import Json
from games.common.errors import RefusalError
from games.models.event import MAX_COMMAND_ID_LENGTH

MAX_FRAME_BYTES = 4096
SYNC = "sync"  # It asks for the state and changes nothing. Clients use it as a heartbeat.


def read_frame(text: str | None) -> tuple[str, Json]:
    """The command's id and its unchecked fields. A refusal here has no id to reply to."""
    if text is None:
        raise malformed(_("Send a command as a text frame"))
    if len(text.encode()) > MAX_FRAME_BYTES:
        raise malformed(_("A frame has at most %(most)s bytes") % {"most": MAX_FRAME_BYTES})
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise malformed(_("That is not JSON")) from None
    if not isinstance(fields, dict):
        raise malformed(_('A command is an object with "id", "version" and "do"'))
    return read_id(fields, "id"), fields


def error_frame(refusal: RefusalError, reply_to: str | None = None) -> str:
    return frame({"type": "error", "code": refusal.code, "message": refusal.message}, reply_to)


def frame(message: Json, reply_to: str | None = None) -> str:
    if reply_to is not None:
        message["reply_to"] = reply_to
    return orjson.dumps(message).decode()  # json would take a seventh of a busy server's time.


def read_id(fields: Json, name: str) -> str:
    value = fields.get(name)
    # Unprintable covers NUL and lone surrogates, which a database would choke on.
    if isinstance(value, str) and 0 < len(value) <= MAX_COMMAND_ID_LENGTH and value.isprintable():
        return value
    message = _('"%(name)s" is a string of 1 to %(most)s printable characters')
    raise malformed(message % {"name": name, "most": MAX_COMMAND_ID_LENGTH})


def malformed(message: str) -> RefusalError:
    return RefusalError("malformed", message)


def with_server_time(view: Json) -> Json:
    """Clients count down against the server's time, because their own clocks may be wrong."""
    return view | {"now": context.now().timestamp()}
