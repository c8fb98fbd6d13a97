"""A level in a list. It is read only when it comes into view, since a list may have hundreds."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from game.levels.draft import Draft
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, flat
from game.ui.look import theme
from game.ui.screens.workshop.thumbnail import MOUNT, Thumbnail
from game.ui.widgets.control import Control

# In the body face, which has no trouble with a player's own words.
_NAME = Font(Face.BODY, 18, theme.INDIGO)
_NOTE = Font(Face.BODY, 14, 0x74408F)
_READY = _NOTE._replace(colour=0x14702F)
_PRESSED = flat(theme.VIOLET, 0.16)
_PADDING = 8


class Summary(NamedTuple):
    name: str
    note: str
    # None if it cannot be read.
    draft: Draft | None
    is_ready: bool = False


class LevelRow(Control):
    fixed_height = 88

    def __init__(self, kit: Kit, read: Callable[[], Summary], action: Callable[[], object]) -> None:
        super().__init__(kit, "", action)
        self._read = read

    def describe(self) -> tuple[Node, ...]:
        self.name, self.note = self._summary[:2]
        return super().describe()

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.appearance, self._draw)

    @cached_property
    def _summary(self) -> Summary:
        return self._read()

    @cached_property
    def _thumbnail(self) -> Thumbnail | None:
        return Thumbnail(self._summary.draft) if self._summary.draft else None

    def _draw(self, canvas: Canvas) -> None:
        card, inner = theme.CANDY_MENU.row, self.rect.inset(_PADDING)
        canvas.surface(self.rect, card)
        canvas.fill(
            self.rect, _PRESSED, card.radius, max(self.pressed.value, self.hovered.value / 2)
        )
        picture = inner._replace(width=inner.height)
        if self._thumbnail:
            self._thumbnail.draw(canvas, picture)
        else:
            canvas.surface(picture, MOUNT)
            canvas.stamp("icon/warning", *picture.centre, picture.height / 2)
        left, middle = inner.x + inner.height + 12, inner.centre.y
        name, font = self.kit.type.squeezed(self._summary.name, _NAME, inner.right - left)
        canvas.text(name, Point(left, middle - 12), font, 0)
        font = _READY if self._summary.is_ready else _NOTE
        canvas.text(self._summary.note, Point(left, middle + 14), font, 0, room=inner.right - left)
        self.draw_focus(canvas, card.radius)
