import logging

import pytest

from games.deals import deals
from games.engine.variants import PENTA
from solitaire_site.logs import RedactingFormatter, without_secrets

SEALED = deals.sealed_fields(PENTA)
TOKEN = "d1a2b3-" + "0f" * 16


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        ("cannot reach postgres://hall:{}@db/hall", "p@ss"),
        ("cannot reach redis://:{}@cache/0", "abc"),
        ("Internal Server Error: /account/reset/abc/{}", "cut-short"),
        ("Referer checking failed - /login?next=%2Faccount%2Freset%2Fabc%2F{}", TOKEN),
        ("no session {}", "k3" * 16),
        ("duplicate key\nDETAIL:  Key (email)=({}) already exists", "ada@cards.example"),
        ("bad seed {}", SEALED["seed"]),
        ("bad deal {}", SEALED["cards"]),
        ("bad stock {}", str(tuple(SEALED["cards"].split()))),
        ("login failed with {}", "the mail password"),
    ],
    ids=range(10),
)
def test_a_secret_is_hidden_even_in_a_traceback(settings, line, secret):
    settings.EMAIL_HOST_PASSWORD = "the mail password"
    error = ValueError(line.format(secret))
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (ValueError, error, None)})
    text = RedactingFormatter().format(record)
    assert secret[-20:] not in text
    assert line[:6] in text
    assert "[hidden]" in text


def test_an_ordinary_line_is_left_alone():
    line = "192.0.2.1 GET /game/abcdefgh2345 200 12ms, from http://localhost:8000/ with 9C on TC"
    assert without_secrets(line) == line
