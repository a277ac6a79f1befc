"""The engine's sentences in each language. Their English is tested with the rules."""

from unittest.mock import Mock

import pytest
from django.utils import translation

from games.engine import language, moves
from games.engine.errors import RuleError
from games.engine.game import Game
from games.engine.position import Position
from games.engine.variants import VARIANTS
from tests.support.tables import table


def refusal(variant, move, **piles):
    with pytest.raises(RuleError) as refused:
        moves.check(table(VARIANTS[variant], **piles), move)
    return str(refused.value).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("code", "variant", "top", "ending"),
    [
        ("de", "klondike", "KS", "Auf K♠ passt nur eine rote Dame"),
        ("de", "klondike", "QH", "Auf D♥ passt nur ein schwarzer Bube"),
        ("de", "klondike", "2S", "Auf 2♠ passt nur ein rotes Ass"),
        ("es", "klondike", "QH", "la Q♥ solo admite una jota negra"),
        ("es", "forty-thieves", "KS", "el K♠ solo admite una Q♠"),
        ("fr", "forty-thieves", "QH", "la D♥ n’accepte qu’un V♥"),
        ("fr", "penta-fives", "AS", "l’A♠ n’accepte qu’un roi"),
    ],
)
def test_articles_and_adjectives_agree_with_the_card(code, variant, top, ending):
    with translation.override(code):
        assert refusal(variant, "w-t1", w="7D", t1=top).endswith(f": {ending}")


def test_a_sentence_that_begins_with_a_card_gets_a_capital():
    with translation.override("fr"):
        assert refusal("pyramid", "t22+w", t22="AS", w="5H") == "L’A♠ et le 5♥ font 6, et non 13"


def test_each_reader_gets_their_own_language_whoever_came_first():
    variant, sentences = VARIANTS["penta-fives"], []
    for code in ("de", "en"):
        with translation.override(code):
            sentences.append(variant.column_rules[1].sentence())
            assert variant.column_groups[1].subject == "columns 4 to 6 build"
    assert sentences[0].startswith("Die Spalten 4 bis 6 ")
    assert sentences[1] == "Columns 4 to 6 build up in any suit"


@pytest.mark.parametrize("variant", ["freecell", "golf", "klondike", "pyramid", "spider-1"])
def test_legal_play_translates_nothing(variant, monkeypatch):
    monkeypatch.setattr(language, "_translator", translator := Mock())
    game = Game(Position.numbered(VARIANTS[variant], 1))
    while game.move_count < 30 and game.legal_moves:
        game = game.play(game.legal_moves[0])
    assert game.move_count
    assert translator.mock_calls == []
