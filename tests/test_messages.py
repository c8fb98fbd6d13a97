from gettext import NullTranslations

import pytest

from game.messages import _, listed, ngettext, use_catalogue


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"<{message}>"

    def ngettext(self, one, many, count):
        return f"<{one if count == 1 else many}>"


@pytest.fixture
def translated():
    use_catalogue(Bracketed())
    yield
    use_catalogue(NullTranslations())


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
