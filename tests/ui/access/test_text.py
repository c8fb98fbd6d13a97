import pytest

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import Device
from game.ui.core.style import flat
from game.ui.core.typesetter import Typesetter
from game.ui.look import theme
from game.ui.modes.trail.goals_card import OPENING_CARD_TIME
from tests.ui.access.lettering import contrast, top_lines
from tests.ui.access.screens import SCREENS, visiting

# On the smaller, text shrinks to where WCAG asks more of it.
PHONE, SMALL_PHONE, ON_ITS_SIDE = (390, 844), (320, 568), (568, 320)


def too_faint(lines):
    return [line[:4] for line in lines if line.contrast < line.contrast_needed]


@pytest.mark.parametrize("name", SCREENS)
def test_every_line_has_aa_contrast_with_what_is_behind_it(reader, name):
    with visiting(name) as player:
        for size in (PHONE, SMALL_PHONE):
            player.send(Device(*size))
            lines = reader.read(player.frame.draw_list, size)
            assert lines
            assert too_faint(lines) == []


def test_the_measure_agrees_with_wcag_and_can_fail(reader):
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76,) * 3, (255,) * 3) == pytest.approx(4.54, abs=0.01)
    canvas = Canvas({}, Typesetter(lambda *_: 0))
    canvas.fill(Rect(0, 0, 200, 200), flat(0xFF3E9A))
    canvas.text("small", Point(10, 20), theme.ROW_LABEL)
    canvas.text("large", Point(10, 60), theme.HEADING)
    canvas.text("faded", Point(10, 100), theme.HEADING, alpha=0.5)
    canvas.text("outlined", Point(10, 140), theme.SKY_NOTE)
    faint = too_faint(reader.read(canvas.finish(), (200, 200)))
    assert [text for text, *_ in faint] == ["small", "faded"]


def test_words_over_words_are_found_unless_a_panel_lies_between(reader):
    canvas = Canvas({}, Typesetter(lambda *_: 0))
    for words in ("first", "second", "third"):
        canvas.fill(Rect(0, 0, 200, 200), theme.SKY, alpha=words != "second")
        canvas.text(words, Point(10, 20), theme.HEADING)
    lines = reader.read(canvas.finish(), (200, 200))
    assert [line.overprints for line in lines] == [[], ["first"], []]


@pytest.mark.parametrize("name", SCREENS)
def test_big_text_is_neither_cut_off_nor_overprinted(reader, name):
    with visiting(name, big_text=True, prefers_reduced_motion=True) as player:
        player.wait(OPENING_CARD_TIME)
        for size in (SMALL_PHONE, ON_ITS_SIDE):
            player.send(Device(*size, prefers_reduced_motion=True))
            lines = top_lines(reader, player, size)
            # A list that scrolls cuts lines at its top and bottom, but never at its sides.
            cut = [n for n in lines if n.box.left < n.clip.left or n.box.right > n.clip.right]
            assert [line.text for line in cut] == [], size
            assert [(line.text, line.overprints) for line in lines if line.overprints] == [], size
