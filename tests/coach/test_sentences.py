import json

import pytest
from django.utils import translation

from games.coach.reasons import explain_open_line
from games.coach.sentences import Sentence


def stored(sentence):
    return Sentence(*json.loads(json.dumps(sentence)))


@pytest.mark.parametrize(("gain", "words"), [(1, " 1 Karte mehr"), (2, " 2 Karten mehr")])
def test_a_stored_sentence_takes_the_plural_of_its_reader(gain, words):
    sentence = stored(explain_open_line(gain, moves=0))
    with translation.override("de"):
        assert words in str(sentence)


def test_a_message_that_the_catalogue_no_longer_has_is_read_in_english():
    sentence = stored(
        Sentence(
            "%(cards)s once left in column %(column)s.", None, {"cards": ["8C", "5H"], "column": 2}
        )
    )
    assert str(sentence) == "The 8♣ and the 5♥ once left in column 2."
    with translation.override("de"):
        assert str(sentence).endswith(" once left in column 2.")
