"""The words of a booster's lesson. It takes the whole of the header, or of a side panel."""

from game.messages import _
from game.progress.trail.stock import Item
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Action
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import item_name, item_sprite
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.modes.trail.spotlight import CARD, shrink_to_fit
from game.ui.widgets.button import Button
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget

_PADDING, _TITLE, _LATER_WIDTH = 10, 30, 84
_EMBLEM = 104
# Any lower, a header has the button beside the words, and no emblem.
_ROOMY_HEIGHT = 150
_RAYS_SPEED = 0.3


class BoosterCard(Widget):
    def __init__(self, kit: Kit, decline: Action) -> None:
        super().__init__()
        self.title = Label(kit, "", theme.CARD_TITLE._replace(colour=theme.BERRY))
        self.words = Paragraph(kit, "", theme.CANDY.body)
        self.later = Button(kit, _("Later"), decline)
        # The status line gives its words to a screen reader.
        self.children, self.is_visible = (self.later,), False
        self._clock, self._sprite, self._emblem = kit.clock, "", Rect()

    def say(self, item: Item, words: str) -> None:
        self.title.text = _("New booster: {booster}!", booster=item_name(item))
        self.words.text, self._sprite = words, item_sprite(item)
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        if not self.words.text:
            return
        text, side = rect.inset(_PADDING), theme.TOUCH_TARGET
        is_header = rect.width > rect.height * 1.5
        if is_header and rect.height < _ROOMY_HEIGHT:
            self._emblem, words = Rect(), text.band(_TITLE, text.height - _TITLE)
            later = Point(words.right - _LATER_WIDTH / 2, words.centre.y)
            words = words._replace(width=words.width - _LATER_WIDTH - _PADDING)
        else:
            text = self._place_emblem(text, is_header)
            words = text.band(_TITLE, text.height - _TITLE - side - 2)
            later = Point(text.centre.x, text.bottom - side / 2)
        self.title.place(text.band(0, _TITLE))
        self.later.place(Rect.around(later, _LATER_WIDTH, side))
        shrink_to_fit(self.words, words.width, words.height)
        self.words.place(words)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, CARD)
        if side := self._emblem.width:
            centre = self._emblem.centre
            canvas.sprite("rays", *centre, side * 1.2, angle=self._clock.drift() * _RAYS_SPEED)
            canvas.stamp(self._sprite, *centre, round(side * 0.85))
        for widget in (self.title, self.words, self.later):
            widget.draw(canvas)

    def _place_emblem(self, room: Rect, is_header: bool) -> Rect:
        """Beside the rest, or above it. Returns the room that is left."""
        if is_header:
            self._emblem = Rect.around(Point(room.x + _EMBLEM / 2, room.centre.y), _EMBLEM, _EMBLEM)
            return room._replace(x=room.x + _EMBLEM, width=room.width - _EMBLEM)
        side = min(_EMBLEM, room.height * 0.28)
        self._emblem = Rect.around(Point(room.centre.x, room.y + side / 2), side, side)
        return room.band(side, room.height - side)
