"""A line that rests on one message and flashes others for a moment."""

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Look
from game.ui.look import theme
from game.ui.widgets.text import Label, Paragraph


class StatusLine(Paragraph):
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
        self._kit.clock.after(theme.STATUS_TIME, self._rest)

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
            (Paragraph if fits else Label).draw(self, canvas)

    def _rest(self) -> None:
        self.text, self.font = self._caption or self._prompt, self._look.status
        self.place(self.rect)
