"""The chores that let a server be left alone.

They have their own thread and database connection, so no move or page queues behind them.
"""

import logging
import threading
import time
from itertools import count

from django.conf import settings
from django.db import Error, connection

from games.services.upkeep import clean_up, locks
from solitaire_site import static_files

logger = logging.getLogger(__name__)

FIRST_ROUND_SECONDS = 300  # Not at once: everyone reconnects after a restart.
ROUND_SECONDS = 3600
_ROUNDS_A_DAY = 24


def start() -> None:
    threading.Thread(target=_work_for_ever, name="housekeeping", daemon=True).start()


def _work_for_ever() -> None:
    time.sleep(FIRST_ROUND_SECONDS)
    due = 0
    for this_round in count():
        static_files.drop_unused_folders()
        if settings.CLEANS_UP and this_round >= due and _clean_up():
            due = this_round + _ROUNDS_A_DAY
        time.sleep(ROUND_SECONDS)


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
