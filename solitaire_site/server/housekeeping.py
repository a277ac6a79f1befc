"""Removes old rows and static files.

It has its own thread and database connection, so no move or page waits behind it.
"""

import logging
import threading
from dataclasses import replace

from django.conf import settings
from django.db import Error, connection

from games.common import context
from games.common.context import Context
from games.operations import clean_up, locks
from solitaire_site.middleware import static_files

logger = logging.getLogger(__name__)

_ROUNDS_A_DAY = 24
_WAIT_SECONDS = 600  # Its queries read whole tables, and it waits for other servers' turns.


def start(server: Context) -> None:
    threading.Thread(target=_run, args=[server], name="housekeeping", daemon=True).start()


def _run(server: Context) -> None:
    pause, rounds_to_clean_up = server.config.first_housekeeping, 0
    patient = replace(server.config, lock_wait=_WAIT_SECONDS, query_wait=_WAIT_SECONDS)
    with context.use(replace(server, config=patient)):
        while not server.stopping.wait(pause):
            static_files.drop_unused_folders()
            if settings.CLEANS_UP and rounds_to_clean_up <= 0 and _clean_up():
                rounds_to_clean_up = _ROUNDS_A_DAY
            pause, rounds_to_clean_up = server.config.housekeeping, rounds_to_clean_up - 1


def _clean_up() -> bool:
    try:
        with locks.held(locks.Job.CLEAN_UP):
            logger.info("Removed %s", clean_up.run())
    except Exception as error:
        is_outage = isinstance(error, Error)
        logger.warning("Cannot clean up this hour: %s", error, exc_info=not is_outage)
        return False
    finally:
        connection.close()
    return True
