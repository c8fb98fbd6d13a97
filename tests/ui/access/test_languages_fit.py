"""Each language's words fit the smallest phone with big text. One alone: `-k "[de-"`."""

from gettext import NullTranslations
from itertools import combinations

import pygame
import pytest

from game.tools.languages.catalogues import language_files
from game.ui.core.draw_list import NO_OUTLINE
from game.ui.core.line_breaks import pieces_of
from game.ui.core.typesetter import Typesetter
from game.ui.modes.trail.goals_card import OPENING_CARD_TIME
from tests.languages import loaded, speaking
from tests.ui.access.lettering import text_commands, top_lines
from tests.ui.access.screens import SCREENS, visiting

SMALL_PHONE = 320, 568
# In pixels. English keeps to it too.
SMALLEST = 9
# A widget that has yet to be placed wraps to less.
_NARROWEST = 40


@pytest.fixture
def rooms(monkeypatch):
    """The width that each line was last fitted to."""
    found, fitted = {}, Typesetter.fitted

    def noting(typesetter, text, font, room):
        found[text] = room
        return fitted(typesetter, text, font, room)

    monkeypatch.setattr(Typesetter, "fitted", noting)
    return found


@pytest.fixture
def split_words(monkeypatch):
    """A fault for each word that is too long for the line it is wrapped to."""
    found, wrap = [], Typesetter.wrap

    def noting(typesetter, text, font, room):
        found.extend(
            f"{word!r} in {text!r} is split: it needs {width:.0f} px of {room:.0f}"
            for word in map(str.strip, pieces_of(text))
            if _NARROWEST <= room < (width := typesetter.width(word, font))
        )
        return wrap(typesetter, text, font, room)

    monkeypatch.setattr(Typesetter, "wrap", noting)
    return found


def faults_on(player, reader, rooms):
    boxes = []
    for text, values, clip in text_commands(player.top_commands()):
        x, y, face, size, tracking, swell = values[:6]
        letters, origin = reader.lettering.render(
            text, int(face), size * swell, tracking * swell, 0, NO_OUTLINE
        )
        box = letters.get_bounding_rect(96).move(round(x - origin.x), round(y - origin.y))
        clip = pygame.Rect(0, 0, *SMALL_PHONE).clip(clip or (0, 0, *SMALL_PHONE))
        if not (seen := box.clip(clip)):
            continue
        boxes.append(seen)
        if box.left < clip.left or box.right > clip.right:
            yield f"{text!r} is cut: it is {box.width} px wide, and {seen.width} px show"
        if size < SMALLEST and any(map(str.isalpha, text)):
            room, letters = rooms.get(text, box.width), int(len(text) * size / SMALLEST)
            yield f"{text!r} shrinks to {size:.0f} px: it has {room:.0f} px, or {letters} letters"
    # Painting is slow, and is needed only to tell whether a panel lies between two lines.
    if any(one.colliderect(other) for one, other in combinations(boxes, 2)):
        for line in top_lines(reader, player, SMALL_PHONE):
            if line.overprints:
                yield f"{line.text!r}, {line.box.width} px wide, overlaps {line.overprints}"


def faults_in(catalogue, name, reader, rooms):
    device = {"width": SMALL_PHONE[0], "height": SMALL_PHONE[1], "prefers_reduced_motion": True}
    with speaking(catalogue), visiting(name, big_text=True, **device) as player:
        early = list(faults_on(player, reader, rooms))
        player.wait(OPENING_CARD_TIME)
        return list(dict.fromkeys([*early, *faults_on(player, reader, rooms)]))


@pytest.mark.parametrize("name", SCREENS)
@pytest.mark.parametrize("tag", ["en", *language_files()])
def test_words_fit(reader, rooms, split_words, request, tag, name):
    catalogue = NullTranslations() if tag == "en" else loaded(language_files()[tag])
    reader.lettering.use_language(tag)
    request.addfinalizer(lambda: reader.lettering.use_language("en"))
    if faults := faults_in(catalogue, name, reader, rooms) + sorted(set(split_words)):
        pytest.fail("\n".join(f"{tag}, {name}: {fault}" for fault in faults), pytrace=False)


def test_a_long_word_is_caught_with_its_room(reader, rooms):
    class Wordy(NullTranslations):
        def gettext(self, message):
            return message * 12 if message == "Resume" else message

    [fault] = faults_in(Wordy(), "pause", reader, rooms)
    assert fault.startswith(f"{'Resume' * 12!r} shrinks to ")
