"""`solitaire serve` with a runtime that a test controls. `ControlledServer` runs this.

The server's working folder holds the controls, as files that `ControlledServer` writes.
"""

import asyncio
import json
import os
import pickle
import sys
import time
from contextlib import suppress
from pathlib import Path

import django
from django.conf import settings


def read_clock():
    return pickle.loads(Path("clock").read_bytes())()


def hold(name):
    """Blocks this thread for as long as the test keeps the file `<name>.hold`."""
    while Path(f"{name}.hold").exists():
        Path(f"{name}.reached").touch()
        time.sleep(0.02)


async def stream(send):
    """Sends 100 MB, and then makes the file `stream.reached`."""
    await send({"type": "http.response.start", "status": 200})
    for _ in range(100):
        await send({"type": "http.response.body", "body": bytes(1_000_000), "more_body": True})
    await asyncio.to_thread(Path("stream.reached").touch)
    await send({"type": "http.response.body"})


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
    if extra := os.environ.get("EXTRA_LOCALES"):
        settings.LOCALE_PATHS.append(extra)
        settings.LANGUAGES += [(each.name, each.name) for each in Path(extra).iterdir()]
    django.setup()
    from games.common.context import Config
    from games.play import move_log
    from solitaire_site.application import create_application
    from solitaire_site.commands.serve import run_server
    from solitaire_site.server.runtime import Runtime

    def append(batch):
        hold("commit")
        with suppress(FileNotFoundError):
            Path("lose").unlink()
            return [True] * len(batch)
        return move_log.append(batch)

    runtime = Runtime(Config(**json.loads(Path("config.json").read_text())), read_clock, append)
    site = create_application(runtime)

    async def application(scope, receive, send):
        if scope["path"] == "/stream":
            return await stream(send)
        if scope["path"] != "/held":
            return await site(scope, receive, send)
        await asyncio.to_thread(hold, "page")
        await send({"type": "http.response.start", "status": 200})
        return await send({"type": "http.response.body", "body": os.urandom(5_000_000)})

    run_server(application, runtime, "127.0.0.1", int(sys.argv[-1]))


if __name__ == "__main__":
    main()
