"""Words on screen: a line that shrinks to fit, a paragraph that wraps, and those that change."""

from collections.abc import Callable, Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Font, Look, MenuLook, Surface
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_LINE_HEIGHT = 1.35
_BACKED_LINE_HEIGHT, _BACKING_MARGIN = 1.2, 11
_STATUS_TIME = 1.6


class Label(Widget):
    def __init__(self, kit: Kit, text: str, font: Font, role: str = "text") -> None:
        super().__init__()
        self.text = text
        self.font = font
        self._type = kit.type
        self._role = role

    def restyle(self, menu: MenuLook) -> None:
        self.font = menu.inked(self.font)

    def height_for(self, width: float) -> float:
        return self._type.preferred(self.font).size * _LINE_HEIGHT

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, self._role, "", self.rect, self.text),)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.rect.centre, self.font, room=self.rect.width)

    def draw_backed(self, canvas: Canvas, lines: Sequence[str], backing: Surface) -> None:
        """On a plaque just large enough for them, at the top of its place."""
        if not self.text:
            return
        longest = max(lines, key=lambda line: self._type.width(line, self.font))
        font = self._type.fitted(longest, self.font, self.rect.width - 2 * _BACKING_MARGIN)
        pitch, (x, _y) = font.size * _BACKED_LINE_HEIGHT, self.rect.centre
        width = self._type.width(longest, font) + 2 * _BACKING_MARGIN
        height = min(self.rect.height, len(lines) * pitch + font.size * 0.6)
        plaque = Rect(x - width / 2, self.rect.y, width, height)
        canvas.surface(plaque, backing)
        for number, line in enumerate(lines):
            y = plaque.centre.y + pitch * (number - (len(lines) - 1) / 2)
            canvas.text(line, Point(x, y), font)


class Note(Label):
    """A small line that lies on a game's scenery."""

    def __init__(self, kit: Kit, text: str, look: Look) -> None:
        super().__init__(kit, text, look.note)
        self._backing = look.backing

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self.text), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        if self._backing:
            self.draw_backed(canvas, [self.text], self._backing._replace(rim=self._backing.fill))
        else:
            super().draw(canvas)


class Paragraph(Label):
    is_wide = True

    def __init__(self, kit: Kit, text: str, font: Font = theme.BODY, align: float = 0.5) -> None:
        super().__init__(kit, text, font)
        self.align = align
        self._lines: list[str] = []

    def height_for(self, width: float) -> float:
        return len(self._wrapped(width)) * super().height_for(width)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._lines = self._wrapped(rect.width)

    def draw(self, canvas: Canvas) -> None:
        font = self._type.preferred(self.font)
        pitch = font.size * _LINE_HEIGHT
        x = lerp(self.rect.x, self.rect.right, self.align)
        first = self.rect.centre.y - pitch * (len(self._lines) - 1) / 2
        for number, line in enumerate(self._lines):
            canvas.text(line, Point(x, first + number * pitch), font, self.align)

    def _wrapped(self, width: float) -> list[str]:
        return self._type.wrap(self.text, self._type.preferred(self.font), width)


class LiveText(Paragraph):
    """It changes as answers come, and keeps room for two lines so that buttons seldom move."""

    def __init__(self, kit: Kit, read: Callable[[], tuple[str, Font]]) -> None:
        super().__init__(kit, *read())
        self._read, self._latest = read, (self.text, self.font)

    def catch_up(self) -> bool:
        if is_new := (latest := self._read()) != self._latest:
            self.text, self.font = self._latest = latest
        return is_new

    def height_for(self, width: float) -> float:
        two_lines = 2 * Label.height_for(self, width) * theme.BODY.size / self.font.size
        return max(super().height_for(width), two_lines)

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "text", "", self.rect, self.text, (("live", "polite"),)),)


class StatusLine(Paragraph):
    """It rests on one message, and flashes others for a moment."""

    def __init__(self, kit: Kit, look: Look) -> None:
        super().__init__(kit, "", look.status)
        self._look = look
        self._kit = kit
        self._prompt = self._caption = ""
        self._bump = Animation(kit.clock, theme.BUMP_TIME)

    def rest_on(self, text: str, at_once: bool = False) -> None:
        self._prompt = text
        if at_once or self.font is self._look.status:
            self._rest()

    def caption(self, text: str, at_once: bool = False) -> None:
        """Rest on this, whatever else is asked for, until it is empty."""
        self._caption = text
        self.rest_on(self._prompt, at_once)

    def flash(self, text: str) -> None:
        self.glimpse(text)
        self._kit.announcer.say(text)

    def glimpse(self, text: str) -> None:
        """A flash that is not announced, since it is only part of a move."""
        self.text, self.font = text, self._look.event
        self.place(self.rect)
        self._bump.start()
        self._kit.clock.after(_STATUS_TIME, self._rest)

    def describe(self) -> tuple[Node, ...]:
        """The stage reports it, through the page's one status node."""
        return ()

    def draw(self, canvas: Canvas) -> None:
        key = self.rect, self.text, self.font, self._bump.progress
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        swell = self._kit.motion(0.1 * arch(self._bump.progress))
        with canvas.group(self.rect.centre, scale=1 + swell):
            # Where there is no room to wrap, it shrinks instead.
            fits = len(self._lines) * Label.height_for(self, 0) <= self.rect.height
            if backing := self._look.backing:
                self.draw_backed(canvas, self._lines if fits else [self.text], backing)
            else:
                (Paragraph if fits else Label).draw(self, canvas)

    def _wrapped(self, width: float) -> list[str]:
        return super()._wrapped(width - 2 * _BACKING_MARGIN * bool(self._look.backing))

    def _rest(self) -> None:
        self.text, self.font = self._caption or self._prompt, self._look.status
        self.place(self.rect)
