"""The line under the board: what is wrong with the level, or else what to do next."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.widgets.widget import Widget

TIP, SOUND, FAULT = "icon/hint", "icon/tick", "icon/warning"
_PLAQUES = {
    TIP: theme.PLAQUE,
    SOUND: Surface(fade(0x14803C, 0x0A5228), flat(0x9BF55A), 15, 1.25),
    FAULT: Surface(fade(0xC4123C, 0x7A0830), flat(0xFFB3BC), 15, 1.25),
}
_WORDS = Font(Face.BODY, 15, theme.WHITE)
_SMALLEST, _PITCH, _ICON_ROOM = 11, 1.2, 36


class Advice(Widget):
    """The stage reports it, through the page's one status node."""

    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self._kit = kit
        self.kind, self.text = TIP, ""

    def say(self, kind: str, text: str, is_spoken: bool = True) -> None:
        if text != self.text and is_spoken:
            self._kit.announcer.say(text)
        self.kind, self.text = kind, text

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self.kind, self.text), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, (font, lines) = self.rect, self._fitted(self.rect.inset(0, 2))
        canvas.surface(rect, _PLAQUES[self.kind])
        canvas.stamp(self.kind, rect.x + _ICON_ROOM / 2 + 1, rect.centre.y, 22)
        for number, line in enumerate(lines):
            y = rect.centre.y + font.size * _PITCH * (number - (len(lines) - 1) / 2)
            canvas.text(line, Point(rect.x + _ICON_ROOM, y), font, 0)

    def _fitted(self, room: Rect) -> tuple[Font, list[str]]:
        type_ = self._kit.type
        for size in range(round(type_.preferred(_WORDS).size), _SMALLEST - 1, -1):
            lines = type_.wrap(self.text, font := _WORDS.sized(size), room.width - _ICON_ROOM - 6)
            if len(lines) * size * _PITCH <= room.height:
                break
        return font, lines
