"""One line of teaching, from the mascot: the board dims, and the cells it is about are ringed."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.messages import _
from game.rules.notation import Cell
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.dialogs.how_to_play import draw_framed
from game.ui.look import theme
from game.ui.look.mascot.placement import Placement
from game.ui.modes.trail import speech
from game.ui.modes.trail.speech import BUBBLE, Spot
from game.ui.modes.trail.spotlight import DIM, draw_ring, glow, shrink_to_fit
from game.ui.play.candy.companion import Companion
from game.ui.play.candy.ledge import is_beside_board
from game.ui.widgets.control import Control
from game.ui.widgets.text import Label, Paragraph

_PADDING, _MARGIN, _GREETING = 12, 10, 26
_PICTURE, _SMALLEST_PICTURE = 72, 56
# The picture and the mascot give way, rather than have the words any smaller.
_SMALLEST_IN_COMPANY = 13
_PILL_WIDTH, _PILL_HEIGHT = 78, 28
_ROOM_FOR_PILL = 110
_DIM_ON_JELLY = 0.3
_JELLY = {"jelly", "double jelly", "dry jelly"}


class LessonContent(NamedTuple):
    things: Collection[str] = ()
    words: str = ""
    ring: Collection[Cell] = ()
    draw_picture: Callable[[Canvas, Rect], None] | None = None
    greeting: str = ""


class LessonCard(Control):
    """Any touch or key dismisses it. The card is a button only so that none goes through it."""

    def __init__(self, kit: Kit, companion: Companion) -> None:
        # Translators: A button: I understand.
        super().__init__(kit, _("Got it"), lambda: None)
        self.is_visible = False
        self.teaching = LessonContent()
        # Where the mascot must go to say it, if not home.
        self.visit: Placement | None = None
        self._companion = companion
        self._greeting = Label(kit, "", theme.CARD_TITLE._replace(colour=theme.BERRY))
        self._words = Paragraph(kit, "", theme.CANDY.body)
        self._bubble, self._picture, self._pill = Rect(), Rect(), Rect()
        self._mouth: Point | None = None
        self._visibility = Tween(kit.clock, theme.DIALOG_TIME)

    def teach(self, teaching: LessonContent) -> None:
        self.teaching, self._words.text, self.is_visible = teaching, teaching.words, True
        self.note = self._greeting.text = teaching.greeting
        self.find_place()
        self._visibility.to(1)

    def dismiss(self) -> None:
        self.is_visible = False
        self._visibility.to(0)

    def find_place(self) -> None:
        if not self.is_visible:
            return
        places, home = self._companion.places, self._companion.home
        near = speech.near_home(places, home, places.band.y + 4)
        spots = [*near, *speech.on_a_card(places), Spot(places.aside)]
        for picture in (_PICTURE, _SMALLEST_PICTURE, 0) if self.teaching.draw_picture else (0,):
            if any(self._arrange(spot, picture) for spot in spots):
                return

    def draw_over(self, canvas: Canvas, shown: MatchBoard) -> None:
        """The move that the hand shows is never dimmed."""
        if not (visibility := self._visibility.value):
            return
        ring, grid, board, hint = self.teaching.ring, shown.grid, shown.board, shown.hint or ()
        taught = () if _JELLY.isdisjoint(self.teaching.things) else board.jelly
        for cell, piece in board.pieces.items():
            if not (cell in ring or cell in hint or piece.is_hole):
                dim = visibility * (_DIM_ON_JELLY if cell in taught else 1)
                canvas.fill(grid.rect_of(cell), DIM, alpha=dim)
        draw_ring(canvas, grid, ring, visibility * glow(self.kit.clock))
        swell = 1 - self.kit.motion(0.2 * (1 - visibility))
        with canvas.group(self._mouth or self.rect.centre, swell, visibility):
            self._draw_card(canvas)

    def _draw_card(self, canvas: Canvas) -> None:
        speech.draw_bubble(canvas, self._bubble, self._mouth)
        if self.teaching.draw_picture and self._picture.width:
            draw_framed(canvas, self._picture, self.teaching.draw_picture)
        if self.teaching.greeting:
            self._greeting.draw(canvas)
        self._words.draw(canvas)
        if self._pill.width:
            surface, font = theme.LIVE_CHIP
            canvas.surface(self._pill, surface)
            canvas.text(self.name, self._pill.centre, font, room=_PILL_WIDTH - _PADDING)
        self.draw_focus(canvas, BUBBLE.radius)

    def _arrange(self, spot: Spot, picture: float) -> bool:
        """Whether it all fits. The picture goes beside the words, or above them if it is narrow."""
        pill = _PILL_HEIGHT / 2 if spot.mouth and spot.room.height >= _ROOM_FOR_PILL else 0
        room, greeting = spot.room, _GREETING * bool(self.teaching.greeting)
        is_wide, taken = not is_beside_board(self._companion.places), picture and picture + _MARGIN
        left, above = (spot.indent + taken, greeting) if is_wide else (0, greeting + taken)
        width, margins = room.width - 2 * _PADDING - left, 2 * _MARGIN + 1.4 * pill
        words = shrink_to_fit(self._words, width, room.height - margins - above)
        wanted = max(picture, above + words, spot.indent * 0.8) + margins
        height = min(room.height, max(theme.TOUCH_TARGET, wanted))
        self.rect = self._clear_of_buttons(
            room.band(lerp(0, room.height - height, spot.anchor), height)
        )
        self._bubble, self._mouth = self.rect.band(0, self.rect.height - pill), spot.mouth
        self.visit = speech.inside(self._bubble) if spot.indent else spot.visit
        corner = Point(room.right - _PILL_WIDTH / 2 - _PADDING, self._bubble.bottom)
        self._pill = Rect.around(corner, _PILL_WIDTH * bool(pill), _PILL_HEIGHT)

        inside = self.rect.band(_MARGIN, self.rect.height - margins).inset(_PADDING, 0)
        top = inside.centre.y - (above + words) / 2
        self._words.place(Rect(inside.x + left, top + above, width, words))
        self._greeting.place(self._words.rect.band(-greeting, greeting))
        beside = Point(inside.x + spot.indent + picture / 2, inside.centre.y)
        over = Point(inside.centre.x, top + picture / 2)
        self._picture = Rect.around(beside if is_wide else over, picture, picture)
        return wanted <= room.height and self._words.font.size >= _SMALLEST_IN_COMPANY

    def _clear_of_buttons(self, card: Rect) -> Rect:
        """It covers the boosters whole, or not at all."""
        buttons = self._companion.places.controls.middle
        is_over = card.bottom > buttons.y and card.x < buttons.centre.x < card.right
        return (
            card._replace(height=max(card.height, buttons.bottom + 4 - card.y)) if is_over else card
        )
