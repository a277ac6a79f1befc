"""The random public names of deals and games."""

import re
import secrets

CODE_LENGTH = 12
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # One case and no look-alikes: codes get retyped.
_CODE = re.compile(f"[{_ALPHABET}]{{{CODE_LENGTH}}}")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str:
    """A typed code as it is stored, or "" (which names nothing) if it cannot be one."""
    code = text.strip().lower()
    return code if _CODE.fullmatch(code) else ""
