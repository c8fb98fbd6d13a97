"""Widgets that only arrange others."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import MenuLook, Surface
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_GAP = 10
_ROOM = theme.TOUCH_TARGET + 4


class Row(Widget):
    """Widgets that share a row equally."""

    def __init__(self, *children: Widget) -> None:
        super().__init__()
        self.children = children

    def height_for(self, width: float) -> float:
        slot = Rect(width=width).columns(len(self.children), _GAP)[0]
        return max(child.height_for(slot.width) for child in self.children)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        for child, slot in zip(self.children, rect.columns(len(self.children), _GAP), strict=True):
            child.place(slot)


class Column(Widget):
    """Widgets that stay one under another when their list runs in columns."""

    def __init__(self, *children: Widget) -> None:
        super().__init__()
        self.children = children

    def catch_up(self) -> bool:
        return sum(child.catch_up() for child in self.children) > 0

    def height_for(self, width: float) -> float:
        return sum(child.height_for(width) + _GAP for child in self.children) - _GAP

    def place(self, rect: Rect) -> None:
        super().place(rect)
        top = (rect.height - self.height_for(rect.width)) / 2
        for child in self.children:
            child.place(rect.band(top, child.height_for(rect.width)))
            top += child.rect.height + _GAP


class Centred(Widget):
    """A widget that keeps its own height beside a taller one."""

    def __init__(self, content: Widget) -> None:
        super().__init__()
        self.children = (content,)

    def height_for(self, width: float) -> float:
        return self.children[0].height_for(width)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self.children[0].place(Rect.around(rect.centre, rect.width, self.height_for(rect.width)))


class Flanked(Widget):
    """A row that keeps its middle, with a round button at its right end."""

    def __init__(self, middle: Widget, button: Widget) -> None:
        super().__init__()
        self.children = (middle, button)

    def height_for(self, width: float) -> float:
        return max(theme.TOUCH_TARGET, self.children[0].height_for(width - 2 * _ROOM))

    def place(self, rect: Rect) -> None:
        super().place(rect)
        middle, button = self.children
        side = theme.TOUCH_TARGET
        middle.place(rect.inset(_ROOM, 0))
        button.place(Rect.around(Point(rect.right - side / 2, rect.centre.y), side, side))


class Trio(Widget):
    """A wide button with a round one on each side of it."""

    def __init__(self, middle: Widget, left: Widget, right: Widget) -> None:
        super().__init__()
        self.children = (middle, left, right)

    def height_for(self, width: float) -> float:
        return self.children[0].height_for(width)

    def place(self, rect: Rect) -> None:
        side = self.height_for(rect.width)
        super().place(rect := Rect.around(rect.centre, rect.width, side))
        middle, left, right = self.children
        middle.place(rect.inset(side + _GAP, 0))
        left.place(rect._replace(width=side))
        right.place(rect._replace(x=rect.right - side, width=side))


class Panel(Widget):
    """A rounded surface behind one widget."""

    def __init__(self, content: Widget, surface: Surface, padding: float) -> None:
        super().__init__()
        self.children = (content,)
        self._content = content
        self._surface = surface
        self._padding = padding

    def restyle(self, menu: MenuLook) -> None:
        if self._surface is theme.ROW:
            self._surface = menu.row

    def height_for(self, width: float) -> float:
        return self._content.height_for(width - 2 * self._padding) + 2 * self._padding

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._content.place(rect.inset(self._padding))

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, self._surface)
        super().draw(canvas)
