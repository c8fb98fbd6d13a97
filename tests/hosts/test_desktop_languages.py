import pygame
import pytest

from game.hosts.desktop.host import DesktopHost
from game.hosts.desktop.lettering import Lettering
from game.ui.core.draw_list import NO_OUTLINE
from game.ui.core.languages import best_match
from game.ui.core.style import Face
from tests.translations import assets_with


@pytest.fixture(scope="module")
def assets(tmp_path_factory):
    return assets_with(tmp_path_factory.mktemp("languages"))


@pytest.fixture
def lettering(assets):
    pygame.font.init()
    return Lettering(*assets)


def drawn(lettering, text, face, size=40, tracking=0):
    return lettering.render(text, face, size, tracking, 0xFFFFFF, NO_OUTLINE)[0]


def pixels(*arguments, **options):
    return pygame.image.tobytes(drawn(*arguments, **options), "RGBA")


def test_the_window_offers_the_language_of_the_system(assets, tmp_path, monkeypatch):
    locales = [{"language": "ko", "country": None}, {"language": "pt", "country": "PT"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    host = DesktopHost(*assets, tmp_path, tmp_path)
    tag = best_match(host.preferred_languages, host.language_names)
    assert host.catalogue(tag).gettext("Settings") == "Opções"
    host.window.destroy()


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize(("tag", "letters"), [("ja", "設定"), ("hi", "भष"), ("en", "日本")])
def test_no_letter_is_a_box(lettering, face, tag, letters):
    lettering.use_language(tag)
    assert len({pixels(lettering, letter, face) for letter in (*letters, "\u0378")}) == 3


def test_devanagari_is_shaped_as_a_run(lettering):
    lettering.use_language("hi")
    conjunct, plain = (lettering.measure(text, Face.BODY, 40) for text in ("क्ष", "कष"))
    assert conjunct < 0.7 * plain
    assert pixels(lettering, "क्षमा", Face.BODY, tracking=3) == pixels(lettering, "क्षमा", Face.BODY)


@pytest.mark.parametrize("face", Face)
def test_a_narrow_no_break_space_has_room_and_no_ink(lettering, face):
    assert lettering.measure("\u202f", face, 40) > 0
    assert drawn(lettering, "\u202f", face).get_bounding_rect().width == 0


@pytest.mark.parametrize("face", Face)
@pytest.mark.parametrize("size", [9.6, 11, 12.5, 14])
def test_a_small_line_is_whole_and_no_wider_than_it_measures(lettering, face, size):
    text = "little tiles fill its lit rills, till it is still"
    picture = drawn(lettering, text, face, size)
    ink = picture.get_bounding_rect()
    assert ink.right < picture.get_width()
    assert ink.width <= lettering.measure(text, face, size) + 1.5
