"""Runs database work for the event loop."""

from channels.db import database_sync_to_async

in_thread = database_sync_to_async
