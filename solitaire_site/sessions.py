from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def _validate_session_key(self, key: str | None) -> bool:
        """A damaged cookie is no session. Django would pass a NUL on, and PostgreSQL raise."""
        return key is not None and len(key) >= 8 and key.isalnum()
