"""The one large button, and where it leads."""

from math import sin, tau
from typing import NamedTuple

from game.levels.chapters import LEVEL_COUNT, LEVEL_NUMBERS
from game.messages import _
from game.progress.profile import MOST_STARS, Profile
from game.progress.trail.standing import next_level, stars_on
from game.rules.modes import DAILY, TRAIL
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import ButtonLook, Face, Font, Paint, Surface, fade, flat
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES, title_of
from game.ui.widgets.button import Button

DAY_LOOK = ButtonLook(
    Surface(fade(0xFF9A2E, theme.ORANGE_RED), Paint(0xFFE8B0, 0.9, 0xFF7A2E, 0.8), 999, 2),
    edge=flat(0xA82400),
    font=Font(Face.DISPLAY, 32, theme.WHITE, outline=0xA82400),
)
NIGHT_LOOK = theme.PRIMARY_BUTTON._replace(font=DAY_LOOK.font._replace(outline=0x9C0C5C))
_FRAME = Surface(fade(0xFFF6B8, 0xF5A018), fade(0xE89A18, 0x9C5204), 999, 1.25)
_FRAME_WIDTH = 5
# In heights of its face: how far below the middle a line is, its size, and that under big text.
_NAME, _NOTE = (-0.145, 0.57, 0.59), (0.295, 0.26, 0.3)
_SHADOW = flat(0x30106C, 0.55)
# It swells once in each rest, and so costs no painting for most of the time.
_BEAT_TIME, _REST_TIME, _SWELL = 0.8, 3.0, 0.018


class Lead(NamedTuple):
    name: str
    note: str
    link: Link


def lead_for(profile: Profile) -> Lead:
    if table := profile.table_to_continue():
        # Translators: The large button on home.
        return Lead(_("Continue"), title_of(table), Link(table.mode, table.shape))
    level, note = next_level(profile), _("Level {number}", number=next_level(profile))
    if stars_on(profile, LEVEL_COUNT):
        level = next((n for n in LEVEL_NUMBERS if stars_on(profile, n) < MOST_STARS), 0)
        note = _("More stars on level {number}", number=level)
    if not level:
        return Lead(_("Play"), _(MODES[DAILY].title), Link(DAILY))
    return Lead(_("Play"), note, Link(TRAIL, level=level))


class LeadButton(Button):
    def place(self, rect: Rect) -> None:
        super().place(rect.inset(_FRAME_WIDTH))

    def draw_shadow(self, canvas: Canvas) -> None:
        canvas.shadow(self.rect.inset(-2).moved(0, 10), _SHADOW, 999, 16)

    def draw(self, canvas: Canvas) -> None:
        beat = max(0, self.kit.clock.drift() % _REST_TIME - _REST_TIME + _BEAT_TIME) / _BEAT_TIME
        swell = self.kit.motion(2 * _SWELL * sin(tau * beat / 2) ** 2)
        with canvas.group(self.rect.centre, scale=1 + swell):
            canvas.surface(self.rect.inset(-_FRAME_WIDTH), _FRAME)
            super().draw(canvas)

    def _draw_face(self, canvas: Canvas, top: Rect) -> None:
        x, y = top.centre
        for words, down, usual, largest in ((self.name, *_NAME), (self.note, *_NOTE)):
            font = self.look.font.sized(round(top.height * usual))
            font = canvas.type.fitted(words, font, top.width - 44)
            size = min(font.size, round(top.height * largest))
            canvas.text(words, Point(x, y + top.height * down), font.sized(size))
