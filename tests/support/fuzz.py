"""Seeded bad input: values that break parsers and databases, and near misses of good ones."""

import json
from collections.abc import Mapping
from random import Random

ODD_TEXTS = [
    *("", " ", ".", "..", "-1", "0", "1e9", "null", "%", "%s", "{}", "\\", "'\"<>&;", "a/b"),
    *("\0", "a\0b", "\r\nX: y", "\ud800", "\u202e", "\ufeff", "İß", "🂡", "²", "٦١٧", "１２"),
    *(str(2**31), str(2**63), "9" * 18, "9" * 20, "9" * 5000, "x" * 300),
    *("0001-01-01", "9999-12-31", "2026-02-30", "2026-W53-7", "//[", "t99999999999-f", "t1-t1"),
]
ODD_VALUES = [
    *(None, True, False, 0, -1, 1.5, 2**31, 2**63, -(2**63), 10**400),
    *(float("nan"), float("inf"), [], [[]], ["penta"], {}, {"a": None}),
]


def odd_text(chance: Random, good: str) -> str:
    """Something odd in place of the good text, or spliced into it."""
    odd, cut = chance.choice(ODD_TEXTS), chance.randint(0, len(good))
    return chance.choice([odd, odd, good + odd, good[:cut] + odd + good[cut + 1 :], good.upper()])


def odd_json(chance: Random, good: Mapping[str, object]) -> bytes:
    """A good object with a field or two spoilt, and now and then its bytes too."""
    fields = dict(good)
    for name in chance.sample(list(good), min(len(good), chance.choice([1, 1, 2]))):
        fields[name] = chance.choice([odd_text(chance, str(good[name])), chance.choice(ODD_VALUES)])
        if chance.random() < 0.1:
            del fields[name]
    data = json.dumps(fields).encode()
    if chance.random() < 0.85:
        return data
    cut = chance.randrange(len(data))
    deep, huge = b"[" * 3000, b'{"id": "a", "version": ' + b"9" * 5000 + b"}"
    return chance.choice([data[:cut], data[:cut] + chance.randbytes(2) + data[cut:], deep, huge])
