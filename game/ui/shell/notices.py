"""Messages that slide in at the top of any screen, one after another, and never block a touch."""

from collections import deque
from collections.abc import Awaitable, Callable
from typing import TypeVar

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host import HostError
from game.ui.core.kit import Kit
from game.ui.core.style import Surface, fade, flat
from game.ui.look import theme
from game.ui.look.palette import GOLD
from game.ui.widgets.containers import Panel
from game.ui.widgets.text import Paragraph

_TOAST = Surface(fade(0x3B2A8C, 0x281B66), flat(GOLD, 0.85), 18, 1.5)
_NOTICE_TIME = 4.0
_NOTICE_TIME_PER_LETTER = 0.04
T = TypeVar("T")

_WIDTH = 420
_MARGIN = 10


class Notices:
    def __init__(self, kit: Kit, viewport: Viewport) -> None:
        self._kit = kit
        self._waiting: deque[str] = deque()
        self._words = Paragraph(kit, "", theme.NOTICE)
        self._panel = Panel(self._words, _TOAST, padding=12)
        self._visibility = Tween(kit.clock, theme.DIALOG_TIME)
        self.layout(viewport)

    @property
    def text(self) -> str:
        """What is showing, if anything."""
        return self._words.text if self._visibility.target else ""

    @property
    def rect(self) -> Rect:
        return self._panel.rect

    def add(self, text: str) -> None:
        """News from elsewhere, which waits its turn."""
        if text not in (self.text, *self._waiting):
            self._waiting.append(text)
        if not self.text:
            self._show_next()

    def reply(self, text: str) -> None:
        """The answer to something that the player just did, which cannot wait."""
        self._waiting.appendleft(text)
        self._show_next()

    async def reply_when_done(
        self, request: Awaitable[T], describe: Callable[[T], str], failure: str
    ) -> None:
        """Report on a request to the host. `failure` is a message with a place for the cause."""
        try:
            outcome = describe(await request)
        except HostError as error:
            outcome = _(failure, cause=error)
        if outcome:
            self.reply(outcome)

    def layout(self, viewport: Viewport) -> None:
        self._viewport = viewport
        room = viewport.safe.inset(_MARGIN)
        width = min(_WIDTH, room.width)
        left = room.centre.x - width / 2
        self._panel.place(Rect(left, room.y, width, self._panel.height_for(width)))

    def draw(self, canvas: Canvas) -> None:
        if visibility := self._visibility.value:
            rise = self._kit.motion(24 * (visibility - 1))
            with canvas.group(self.rect.centre, alpha=visibility, down=rise):
                self._panel.draw(canvas)

    def _show_next(self) -> None:
        if not self._waiting:
            self._visibility.to(0)
            return
        text = self._words.text = self._waiting.popleft()
        self.layout(self._viewport)
        self._visibility.jump(0)
        self._visibility.to(1)
        self._kit.play("notice")
        self._kit.announcer.say(text)
        reading_time = _NOTICE_TIME + _NOTICE_TIME_PER_LETTER * len(text)
        self._kit.clock.after(reading_time, self._show_next)
