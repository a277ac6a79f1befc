"""Finds unmarked text in the source, on the branches too that no browser test reaches."""

import ast
import re
from html.parser import HTMLParser

from django.template.base import Lexer, TokenType

from tests.support.processes.server import ROOT

NAMES = re.compile(r"Patience Hall|UTC")
WORD = re.compile(r"\b[A-Za-z]{2,}\b(?!=)")  # Not the name of a query's parameter.
REFUSALS = {"RefusalError", "MalformedInputError", "IllegalMoveError", "GameOverError", "malformed"}


class Words(HTMLParser):
    SPOKEN = ("alt", "aria-label", "data-text", "placeholder", "title")

    def __init__(self):
        super().__init__()
        self.found, self._tag = [], ""

    def handle_starttag(self, tag, attrs):
        self._tag = tag
        self.found += [value for name, value in attrs if name in self.SPOKEN and value]

    def handle_endtag(self, tag):
        self._tag = ""

    def handle_data(self, data):
        if self._tag != "code":
            self.found.append(data)


def unmarked_in_template(source):
    literal, is_marked = [], False
    for token in Lexer(source).tokenize():
        if token.token_type is TokenType.BLOCK and "blocktranslate" in token.contents.split()[0]:
            is_marked = not is_marked
        is_literal = token.token_type is TokenType.TEXT and not is_marked
        literal.append(token.contents if is_literal else " ")
    words = Words()
    words.feed("".join(literal))
    words.close()
    return [text.strip() for text in words.found if WORD.search(NAMES.sub("", text))]


def unmarked_refusals(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    messages = (call.args[-1] for call in calls if getattr(call.func, "id", "") in REFUSALS)
    literals = (each for each in messages if isinstance(each, ast.Constant | ast.JoinedStr))
    return [ast.unparse(each) for each in literals if re.search(r"\w \w", ast.unparse(each))]


def unmarked_under(folder, pattern, find):
    found = {path: find(path.read_text()) for path in (ROOT / folder).rglob(pattern)}
    assert len(found) > 100
    return {path.relative_to(ROOT).as_posix(): texts for path, texts in found.items() if texts}


def test_no_template_has_unmarked_text():
    assert unmarked_under("frontend/templates", "*.html", unmarked_in_template) == {}


def test_no_refusal_is_unmarked():
    found = unmarked_under("games", "*.py", unmarked_refusals)
    del found["games/coach/states.py"]  # It serves only `solitaire coach`, which is in English.
    assert found == {}


def test_unmarked_text_is_found():
    marked = '{% translate "Yes" %}{% blocktranslate %}No{% endblocktranslate %}'
    template = f'<p title="Tip" class="note">{marked}{{% if a %}}Maybe{{% endif %}}</p>'
    assert unmarked_in_template(template) == ["Tip", "Maybe"]
    code = 'RefusalError("full", _("It is full")); RefusalError("full", f"It has {n}")'
    assert unmarked_refusals(code) == ["f'It has {n}'"]
