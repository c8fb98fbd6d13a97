"""The base of everything on screen. By default a widget is a plain container."""

from collections.abc import Iterator, Sequence
from itertools import count

from game.ui.core.canvas import Canvas, Memo
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.core.mirror import Node
from game.ui.core.style import MenuLook

_serials = count(1)


class Widget:
    takes_input = False
    # Whether it has a line to itself when its list runs in columns.
    is_wide = False
    # For one whose height does not depend on its width.
    fixed_height: float = 0

    def __init__(self) -> None:
        self.id = f"w{next(_serials)}"
        self.rect = Rect()
        self.children: Sequence[Widget] = ()
        self.is_visible = True
        self.shows_focus = False
        self.memo = Memo()

    def height_for(self, width: float) -> float:
        return self.fixed_height or self.rect.height

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def restyle(self, menu: MenuLook) -> None:
        """It is in a pale dialog, so whatever it has that suits only a dark one must change."""

    def catch_up(self) -> bool:
        """For a dialog's row that changes by itself. True if it must be laid out again."""
        return False

    def draw(self, canvas: Canvas) -> None:
        for child in self.shown():
            child.draw(canvas)

    def describe(self) -> tuple[Node, ...]:
        return tuple(node for child in self.shown() for node in child.describe())

    def shown(self) -> Sequence["Widget"]:
        return [child for child in self.children if child.is_visible]

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            if child.is_visible:
                yield from child.walk()

    def path_to(self, point: Point) -> list["Widget"]:
        """The widgets under a point, from this one inward."""
        if not self.rect.contains(point):
            return []
        paths = (child.path_to(point) for child in reversed(self.shown()))
        return [self, *next(filter(None, paths), [])]

    def press(self, point: Point) -> None:
        """The start of a touch, which ends with `release` or `cancel`."""

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...

    def cancel(self) -> None: ...

    def hover(self, point: Point | None) -> None: ...

    def claims_drag(self, across: float, down: float) -> bool:
        """Whether to take over a touch that began on a child and has moved this far."""
        return False

    def scroll(self, distance: float) -> None: ...

    def reveal(self, descendant: "Widget") -> None:
        """Bring it into view, if this widget can."""

    def key(self, key: Key) -> bool:
        """True if the key was used."""
        return False

    def activate(self, part: str = "") -> None:
        """A click from a screen reader, on the node whose id is this widget's, "-" and `part`."""


class Layer(Widget):
    """A root of the widget tree: a scene, or a dialog above it. Only the top one takes input."""

    # A modal layer keeps Tab to itself.
    is_modal = False

    def __init__(self) -> None:
        super().__init__()
        self.focus: Widget | None = None
        self.viewport: Viewport | None = None

    def layout(self, viewport: Viewport) -> None:
        self.viewport, self.rect = viewport, viewport.full

    def lay_out_again(self) -> None:
        if self.viewport:
            self.layout(self.viewport)

    def local(self, point: Point) -> Point:
        """Where a point of the screen is among its widgets."""
        return point

    def notice_input(self) -> None:
        """A touch or a key has begun, whichever widget it is for."""

    def refresh(self) -> None:
        """Another tab, an import or time spent away may have changed what this layer shows."""

    def focusable(self) -> list[Widget]:
        return [widget for widget in self.walk() if widget.takes_input]
