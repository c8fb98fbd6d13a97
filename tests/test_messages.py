import ast
from gettext import NullTranslations

import pytest

from game.messages import (
    NP_,
    _,
    as_sentence,
    english_of,
    format_number,
    format_percent,
    in_turn,
    listed,
    ngettext,
    with_commas,
)
from game.tools.languages.extraction import KEYWORDS, marked_calls, python_files
from game.ui.core.date_format import day_and_month, format_date, weekday_name
from tests.languages import loaded, pseudo_language, speaking


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"

    def ngettext(self, one, many, count):
        return f"<{one if count == 1 else many}>"


@pytest.fixture
def translated():
    with speaking(Bracketed()):
        yield


def test_numbers_are_grouped_and_text_stays_text():
    assert _("{name} made {score}", name="{score}", score=12345) == "{score} made 12,345"


@pytest.mark.parametrize(("count", "words"), [(1, "1 move"), (0, "0 moves"), (2000, "2,000 moves")])
def test_plurals(count, words):
    assert ngettext("{count} move", "{count} moves", count) == words


def test_lists():
    assert [listed("abc"[:length]) for length in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_a_translation_remembers_its_english(translated):
    words = _("Goal: {goal}", goal=_("jelly"))
    assert (words, words.english) == ("<Goal: <jelly>>", "Goal: jelly")


def test_elements_keep_their_ids_in_any_language(translated, open_game):
    named = {node.key: node.name for node in open_game("mode=drop").nodes() if node.name}
    assert (named["pause"], named["score"], named["board"]) == ("<Pause>", "<Score>", "<Board>")
    assert named["c8"] == "c8<, ><empty>"


@pytest.fixture
def language(tmp_path):
    def untranslated(locale):
        (file := tmp_path / f"{locale}.po").write_text('msgid "unused"\nmsgstr ""\n')
        return speaking(loaded(file))

    return untranslated


@pytest.mark.parametrize(
    ("locale", "numbers", "percent", "date", "short_date", "monday"),
    [
        ("de", "999 1.234 -12.345.678", "5\u00a0%", "4. März 2026", "4. März", "Montag"),
        ("es", "999 1234 -12.345.678", "5\u00a0%", "4 mar 2026", "4 mar", "lunes"),
        (
            "fr",
            "999 1\u00a0234 -12\u00a0345\u00a0678",
            "5\u00a0%",
            "4 mars 2026",
            "4 mars",
            "lundi",
        ),
        ("hi", "999 1,234 -1,23,45,678", "5%", "4 मार्च 2026", "4 मार्च", "सोमवार"),
        ("ja", "999 1,234 -12,345,678", "5%", "2026年3月4日", "3月4日", "月曜日"),
        ("pt_BR", "999 1.234 -12.345.678", "5%", "4 de mar. de 2026", "4 de mar.", "segunda-feira"),
    ],
)
def test_numbers_and_dates_follow_the_language(
    language, locale, numbers, percent, date, short_date, monday
):
    with language(locale):
        assert " ".join(map(format_number, (999, 1234, -12345678))) == numbers
        assert (format_date("2026-03-04"), day_and_month("2026-03-04")) == (date, short_date)
        assert (format_percent(5), weekday_name(0)) == (percent, monday)
    assert (format_number(1234), format_date("2026-03-04")) == ("1,234", "4 Mar 2026")


def test_the_english_of_a_list_keeps_english_numbers(language):
    with language("de"):
        words = with_commas(("a1", _("Best {score}", score=1234)))
        assert (words, english_of(words)) == ("a1, Best 1.234", "a1, Best 1,234")


def test_a_constant_keeps_its_context():
    with speaking(pseudo_language()):
        assert _(NP_("building", "Workshop")) != "Workshop"
        assert _(NP_("nowhere", "Workshop")) == "Workshop"


def test_sentences_end_in_any_script():
    assert in_turn(map(as_sentence, ("Go", "ठीक।", "はい。", "Yes!"))) == "Go. ठीक। はい。Yes!"


def _is_built(words):
    is_method = isinstance(words, ast.Call) and isinstance(words.func, ast.Attribute)
    return is_method or isinstance(words, ast.JoinedStr | ast.BinOp)


def test_no_message_is_put_together_before_it_is_translated():
    built = [
        f"{file}:{call.lineno}"
        for file in python_files()
        for name, call in marked_calls(ast.parse(file.read_bytes()))
        for words in call.args[: len(KEYWORDS[name])]
        if _is_built(words) or not (name in ("_", "pgettext") or isinstance(words, ast.Constant))
    ]
    assert built == []
