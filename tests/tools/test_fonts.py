import pytest
from fontTools.ttLib import TTFont

from game.tools import node
from game.tools.fonts import add_fonts_for, add_name_fonts
from game.tools.project import ToolError


def characters_in(folder, files):
    fonts = (TTFont((folder / file).with_suffix(".woff")) for file in files)
    return {chr(code) for font in fonts for code in font.getBestCmap()}


def test_the_latin_fonts_are_enough_for_french_and_german(tmp_path):
    text = "«\u202fŒuf, cœur\u202f!\u202f» „Größe“ ¿ñ? ã"
    assert add_fonts_for(tmp_path, node.packages(), text, "fr.po") == [[], [], [], []]


@pytest.mark.parametrize("text", ["łŻ", "Привіт", "ếộđ", "हिन्दी", "設定です。"])
def test_every_face_is_given_the_letters_that_it_lacks(tmp_path, text):
    for files in add_fonts_for(tmp_path, node.packages(), text, "xx.po"):
        assert set(text) <= characters_in(tmp_path, files)


def test_a_large_font_and_one_for_a_name_are_cut_down(tmp_path):
    files = add_fonts_for(tmp_path, node.packages(), "設定", "ja.po")
    assert characters_in(tmp_path, files[0]) == set("設定")
    (name,) = add_name_fonts(tmp_path, node.packages(), "हिन्दी")
    assert (tmp_path / name).stat().st_size < 5000


def test_a_character_that_no_font_has_is_named(tmp_path):
    with pytest.raises(ToolError, match=r"ko\.po: no font has 한 \(U\+D55C\)"):
        add_fonts_for(tmp_path, node.packages(), "a한", "ko.po")
