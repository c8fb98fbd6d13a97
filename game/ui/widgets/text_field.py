"""A labelled line that the player types in. The page lays a real input over it."""

from collections.abc import Callable

from game.messages import _
from game.progress.names import MAX_NAME_LENGTH, MAX_TYPED, characters_of
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, MenuLook, Paint, Surface, flat
from game.ui.look import theme
from game.ui.look.palette import GOLD, PINK
from game.ui.widgets.widget import Widget

_FIELD_NOTE = Font(Face.BODY, 14, GOLD)
_FIELD_WARNING = Font(Face.BODY, 14, PINK)
# The page's input, in page.css, has this fill too.
_FIELD = Surface(flat(0x0F0A2E), Paint(theme.VIOLET, 0.4, 0xCFC4FF, 0.5), 16, 1.25)
_FIELD_IN_USE = _FIELD._replace(rim=flat(theme.YELLOW), rim_width=2)
_SELECTION = flat(theme.VIOLET, 0.7)
_HEIGHT = 50
# The input's padding in page.css matches these.
_LABEL_WIDTH, _NOTE_WIDTH = 68, 56
_PADDING = 14


class TextField(Widget):
    """It shows a value that lives elsewhere, and hands over a new one when typing ends."""

    fixed_height = _HEIGHT
    takes_input = True
    is_wide = True

    def __init__(
        self,
        kit: Kit,
        name: str,
        value: Callable[[], str],
        set_value: Callable[[str], None],
        most: int = MAX_NAME_LENGTH,
        split: Callable[[str], list[str]] = characters_of,
    ) -> None:
        """`split` gives the characters that count, of whatever is typed."""
        super().__init__()
        self._kit = kit
        self._name = name
        self._value = value
        self._set_value = set_value
        self._most = most
        self._split = split
        self._draft: str | None = None
        self._is_all_selected = False
        self._surface = _FIELD

    def restyle(self, menu: MenuLook) -> None:
        self._surface = menu.inset

    def begin(self) -> None:
        self._draft, self._is_all_selected = self._value(), True

    def replace(self, text: str) -> None:
        self._draft, self._is_all_selected = text[:MAX_TYPED], False

    def insert(self, text: str) -> None:
        self.replace(self._unselected + text)

    def erase(self) -> None:
        self.replace("".join(self._split(self._unselected)[:-1]))

    def revert(self) -> None:
        self._draft = None

    def finish(self) -> None:
        draft, self._draft = self._draft, None
        if draft not in (None, self._value()):
            self._set_value(draft or "")
            self._kit.play("switch-on")

    def describe(self) -> tuple[Node, ...]:
        states = (("description", _("Up to {count} characters", count=self._most)),)
        return (Node(self.id, "textbox", self._name, self.rect, self._value(), states),)

    def draw(self, canvas: Canvas) -> None:
        rect, middle, fitted = self.rect, self.rect.centre.y, self._kit.type.fitted
        canvas.surface(rect, self._surface if self._draft is None else _FIELD_IN_USE)
        font = fitted(self._name, theme.BODY_NOTE, _LABEL_WIDTH - _PADDING - 6)
        canvas.text(self._name, Point(rect.x + _PADDING, middle), font, align=0)
        characters = self._split(self._value() if self._draft is None else self._draft)
        self._draw_text(canvas, "".join(characters[: self._most]))
        # Translators: A verb: change the text. Up to 10 letters.
        note = _("Edit") if self._draft is None else f"{len(characters)}/{self._most}"
        font = _FIELD_WARNING if len(characters) > self._most else _FIELD_NOTE
        font = fitted(note, font, _NOTE_WIDTH - _PADDING - 2)
        canvas.text(note, Point(rect.right - _PADDING, middle), font, align=1)

    @property
    def _unselected(self) -> str:
        return "" if self._is_all_selected else self._draft or ""

    def _draw_text(self, canvas: Canvas, text: str) -> None:
        room = self.rect.width - _LABEL_WIDTH - _NOTE_WIDTH - 4
        text, font = self._kit.type.squeezed(text, theme.ROW_LABEL, room)
        start = Point(self.rect.x + _LABEL_WIDTH, self.rect.centre.y)
        line = Rect(start.x, start.y - 12, self._kit.type.width(text, font), 24)
        if self._draft is not None and self._is_all_selected:
            canvas.fill(line, _SELECTION, 3)
        elif self._draft is not None:
            canvas.fill(line._replace(x=line.right + 1, width=2), theme.FOCUS_RING)
        if text:
            canvas.text(text, start, font, align=0)
