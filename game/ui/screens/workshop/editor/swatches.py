"""Square pictures to choose from: the palette's brushes, and the goals."""

from collections.abc import Callable, Sequence
from math import ceil

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.widgets.control import Control
from game.ui.widgets.scrollable import Scrollable
from game.ui.widgets.widget import Widget

# Not yellow, which is the keyboard's focus.
CHOSEN_RIM = 0x6BF04A
_TILE = Surface(fade(0x4C379A, 0x33216F), fade(0x8F7BE0, 0x241668), 12, 1.25)
_CHOSEN = Surface(fade(0x7A48F0, 0x5A34C8), flat(CHOSEN_RIM), 12, 3.5)
_TRAY = Surface(fade(0x120A38, 0x1B1050, 0.88), theme.GOLD_TRIM, 16, 1.5)
_CAPTION = Font(Face.BODY, 12, theme.WHITE)
_GAP, _PADDING, _PITCH = 3, 5, 13


class Swatch(Control):
    def __init__(
        self,
        kit: Kit,
        name: str,
        sprite: str,
        action: Callable[[], object],
        is_on: Callable[[], bool],
        shows_name: bool = False,
    ) -> None:
        super().__init__(kit, name, action)
        self._sprite, self._is_on, self._shows_name = sprite, is_on, shows_name
        self.is_roving = False

    def flags(self) -> dict[str, bool]:
        return {"pressed": self._is_on()} | ({"roving": True} if self.is_roving else {})

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.appearance, self._is_on()), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, share = self.rect, 0.55 if self._sprite.startswith("icon/") else 0.8
        with canvas.group(rect.centre, 1 - self.kit.motion(0.08 * self.pressed.value)):
            canvas.surface(rect, _CHOSEN if self._is_on() else _TILE)
            canvas.fill(rect, theme.HOVER, _TILE.radius, self.hovered.value)
            lines = self._name_lines()
            picture = rect.band(3, rect.height - 8 - _PITCH * len(lines)) if lines else rect
            canvas.stamp(self._sprite, *picture.centre, round(picture.height * share))
            for number, line in enumerate(reversed(lines)):
                at = Point(rect.centre.x, rect.bottom - 12 - _PITCH * number)
                canvas.text(line, at, _CAPTION, room=rect.width - 10)
        self.draw_focus(canvas, _TILE.radius)

    def _name_lines(self) -> list[str]:
        """A name that would have to shrink far takes two."""
        is_long = self.kit.type.width(self.name, _CAPTION) > self.rect.width
        return (self.name.split(" ", 1) if is_long else [self.name]) if self._shows_name else []


class Swatches(Widget):
    """As many to a line as fit."""

    is_wide = True

    def __init__(
        self,
        swatches: Sequence[Swatch],
        narrowest: float = theme.TOUCH_TARGET,
        height: float = theme.TOUCH_TARGET,
    ) -> None:
        super().__init__()
        self.children, self._narrowest, self._height = swatches, narrowest, height

    def height_for(self, width: float) -> float:
        return ceil(len(self.children) / self._columns(width)) * (self._height + _GAP) - _GAP

    def place(self, rect: Rect) -> None:
        super().place(rect)
        slots = rect.band(0, self._height).columns(self._columns(rect.width), _GAP)
        for number, swatch in enumerate(self.children):
            line, column = divmod(number, len(slots))
            swatch.place(slots[column].moved(0, line * (self._height + _GAP)))

    def beside(self, swatch: Widget, down: int, across: int) -> Widget:
        """Where an arrow leads from it."""
        place = self.children.index(swatch) + down * self._columns(self.rect.width) + across
        return self.children[min(place, len(self.children) - 1)] if place >= 0 else swatch

    def _columns(self, width: float) -> int:
        return max(1, int((width + _GAP) // (self._narrowest + _GAP)))


class Palette(Scrollable):
    """A tray of swatches, which scrolls on a screen too short for them all."""

    def __init__(self, kit: Kit, swatches: Sequence[Swatch]) -> None:
        super().__init__(kit.clock)
        self.swatches = Swatches(swatches)
        for swatch in swatches:
            swatch.is_roving = True
        self.children = (self.swatches,)

    def height_for(self, width: float) -> float:
        return self.swatches.height_for(width - 2 * _PADDING) + 2 * _PADDING

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.limit = max(0, round(self.height_for(rect.width) - rect.height, 3))

    def shown(self) -> Sequence[Widget]:
        inner = self.rect.inset(_PADDING)
        place = inner.band(-self.offset, self.swatches.height_for(inner.width))
        if place != self.swatches.rect:
            self.swatches.place(place)
        return self.children

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "group", "", self.rect, children=super().describe()),)

    def reveal(self, descendant: Widget) -> None:
        if descendant in self.swatches.children:
            top = descendant.rect.y - self.swatches.rect.y
            self.keep_between(top + descendant.rect.height + 2 * _PADDING - self.rect.height, top)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, _TRAY)
        with canvas.clip(self.rect.inset(0, 1.5)):
            super().draw(canvas)
        self.draw_thumb(canvas, self.rect.inset(-3.5, 10))
