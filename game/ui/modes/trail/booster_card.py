"""The words of a booster's lesson: the mascot's speech bubble, or else a card over the HUD."""

from game.messages import _
from game.progress.trail.stock import Item
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Action
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.item_names import item_name, item_sprite
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.mascot.placement import Placement
from game.ui.modes.trail import speech
from game.ui.modes.trail.speech import Spot
from game.ui.modes.trail.spotlight import shrink_to_fit
from game.ui.play.candy.companion import Companion
from game.ui.play.candy.ledge import is_beside_board
from game.ui.widgets.button import Button
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget

_PADDING, _TITLE, _LATER_WIDTH = 10, 30, 84
_EMBLEM = 56
# Any lower, the card has the button beside the words, and no emblem.
_ROOMY_HEIGHT, _TALLEST = 150, 156
_RAYS_SPEED = 0.3
_MASCOT_BY_TRAY = 88


class BoosterCard(Widget):
    def __init__(self, kit: Kit, companion: Companion, decline: Action) -> None:
        super().__init__()
        self.title = Label(kit, "", theme.CARD_TITLE._replace(colour=theme.BERRY))
        self.words = Paragraph(kit, "", theme.CANDY.body)
        # Translators: A button: do not try the booster now.
        self.later = Button(kit, _("Later"), decline, look=theme.BLUE_BUTTON)
        # The status line gives its words to a screen reader.
        self.children, self.is_visible = (self.later,), False
        self.spot, self._companion = Spot(Rect()), companion
        self._clock, self._sprite, self._emblem = kit.clock, "", Rect()

    def say(self, item: Item, words: str) -> None:
        self.title.text = _("New booster: {booster}!", booster=item_name(item))
        self.words.text, self._sprite = words, item_sprite(item)
        self.find_place()

    def find_place(self) -> None:
        if not self.words.text:
            return
        self.spot = spot = self._best_spot()
        height = min(_TALLEST, spot.room.height)
        self.rect = spot.room.band(lerp(0, spot.room.height - height, spot.anchor), height)
        inside, side = self.rect.inset(_PADDING), theme.TOUCH_TARGET
        words = inside.band(_TITLE, inside.height - _TITLE)
        if height < _ROOMY_HEIGHT:
            self._emblem, later = Rect(), Point(words.right - _LATER_WIDTH / 2, inside.centre.y)
            words = words._replace(width=words.width - _LATER_WIDTH - _PADDING)
        else:
            words = words.band(0, words.height - side - 4)
            emblem = min(_EMBLEM, inside.width - _LATER_WIDTH - 4)
            row_width = min(inside.width, emblem + _LATER_WIDTH + 2 * _PADDING)
            row = Rect.around(Point(inside.centre.x, inside.bottom - side / 2), row_width, side)
            self._emblem = row._replace(width=emblem)
            later = Point(row.right - _LATER_WIDTH / 2, row.centre.y)
        self.title.place(words.band(-_TITLE, _TITLE))
        self.later.place(Rect.around(later, _LATER_WIDTH, side))
        shrink_to_fit(self.words, words.width, words.height)
        self.words.place(words)

    def draw(self, canvas: Canvas) -> None:
        speech.draw_bubble(canvas, self.rect, self.spot.mouth)
        if side := self._emblem.width:
            centre = self._emblem.centre
            canvas.sprite("rays", *centre, side * 1.2, angle=self._clock.drift() * _RAYS_SPEED)
            canvas.stamp(self._sprite, *centre, round(side * 0.9))
        for widget in (self.title, self.words, self.later):
            widget.draw(canvas)

    def _best_spot(self) -> Spot:
        """It may cover the figures, since it points at both the tray and the board."""
        places, header = self._companion.places, self._companion.places.header
        for spot in speech.near_home(places, self._companion.home, header.y):
            if spot.room.height >= _ROOMY_HEIGHT:
                return spot._replace(anchor=1)
        if is_beside_board(places):
            return Spot(header)
        room = header.band(0, min(header.height, speech.ceiling_of(places) - header.y))
        corner = places.controls.restart
        height = min(_MASCOT_BY_TRAY, corner.bottom - places.aside.y)
        return Spot(room, Placement(Point(corner.centre.x, corner.bottom), height))
