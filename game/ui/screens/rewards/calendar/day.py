"""One day of the calendar. Today's glows until it is claimed, and is then stamped."""

from collections.abc import Callable

from game.progress.rewards.bundle import Bundle
from game.progress.rewards.calendar import Calendar, Day
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.core.style import Surface
from game.ui.look import theme
from game.ui.screens.rewards.items import bundle_in_words, draw_bundle
from game.ui.screens.rewards.marks import draw_pill
from game.ui.widgets.control import Control, draw_focus_ring

_NAME_HEIGHT, _PILL_HEIGHT, _LARGEST_PRIZE = 24, 26, 52


class DayTile(Control):
    def __init__(self, kit: Kit, index: int, claim: Callable[[], None]) -> None:
        super().__init__(kit, f"Day {index + 1}", claim)
        self.stamping = Animation(kit.clock, theme.CLAIM_TIME)
        self.is_claimable = False
        self._index = index
        self._day = Day(Bundle(), is_claimed=False)
        self._is_grand = False

    @property
    def reward(self) -> Bundle:
        return self._day.reward

    def follow(self, calendar: Calendar) -> None:
        self._day = calendar.days[self._index]
        self._is_grand = self._index == len(calendar.days) - 1
        self.takes_input = self._index == calendar.today
        self.is_claimable = self.takes_input and calendar.is_claimable

    def activate(self, part: str = "") -> None:
        if self.is_claimable:
            self.action()

    def describe(self) -> tuple[Node, ...]:
        words = bundle_in_words(self._day.reward) + ". Claimed" * self._day.is_claimed
        if not self.takes_input:
            # Another id, since an element of the mirror keeps the role that it was made with.
            return (Node(f"{self.id}-words", "text", "", self.rect, f"{self.name}: {words}"),)
        name = f"Claim: {self.name}" if self.is_claimable else self.name
        states = (flag("disabled", not self.is_claimable), ("description", words))
        return (Node(self.id, "button", name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        if self.is_claimable:
            glow = 1 - arch(self.kit.clock.drift() / theme.GLOW_CYCLE % 1)
            for reach in (2 + glow, 3 + 3 * glow):
                canvas.fill(self.rect.inset(-reach), theme.TODAY_GLOW, 14 + reach, 0.2 + 0.2 * glow)
        state = self._day, self.is_claimable, self.stamping.progress
        canvas.again(self.memo, (self.appearance, state), self._draw)

    @property
    def _surface(self) -> Surface:
        if self._day.is_claimed:
            return theme.CLAIMED_TILE
        usual = theme.GRAND_TILE if self._is_grand else theme.DAY_TILE
        return theme.TODAY_TILE if self.is_claimable else usual

    def _draw(self, canvas: Canvas) -> None:
        rect, thud = self.rect, arch(part(self.stamping.progress, 0.4, 0.7))
        squeeze = 0.06 * self.pressed.value * self.is_claimable + 0.1 * thud
        with canvas.group(rect.centre, 1 - self.kit.motion(squeeze)):
            canvas.surface(rect, self._surface)
            self._draw_face(canvas, self._beside_gift(canvas) if self._is_grand else rect)
            if self._day.is_claimed:
                self._draw_stamp(canvas)
        if self.shows_focus:
            draw_focus_ring(canvas, rect, self._surface.radius)

    def _beside_gift(self, canvas: Canvas) -> Rect:
        """Draws the big present, and gives the room that is left."""
        rect = self.rect
        size = round(min(rect.height - 6, rect.width * 0.44))
        canvas.stamp("calendar/gift", rect.x + 3 + size / 2, rect.centre.y, size)
        return rect._replace(x=rect.x + size, width=rect.width - size)

    def _draw_face(self, canvas: Canvas, room: Rect) -> None:
        font = self.kit.type.fitted(self.name, theme.TILE_NAME, room.width - 8)
        canvas.text(self.name, Point(room.centre.x, room.y + _NAME_HEIGHT / 2 + 2), font)
        foot = _PILL_HEIGHT + 2 if self.is_claimable else 6
        prize = room.inset(4, 0).band(_NAME_HEIGHT - 2, room.height - _NAME_HEIGHT - foot)
        prize = Rect.around(prize.centre, prize.width, min(prize.height, _LARGEST_PRIZE))
        draw_bundle(canvas, self._day.reward, prize, alpha=0.55 if self._day.is_claimed else 1)
        if self.is_claimable:
            pill = room.inset(4, 0).band(room.height - _PILL_HEIGHT - 4, _PILL_HEIGHT)
            draw_pill(canvas, self.kit, pill, "Claim")

    def _draw_stamp(self, canvas: Canvas) -> None:
        landed = ease_in(part(self.stamping.progress, 0.1, 0.4))
        size = 40 * (1 + self.kit.motion(2 * (1 - landed)))
        at = Point(self.rect.right - 22, self.rect.bottom - 22)
        canvas.sprite("calendar/stamp", *at, size, alpha=landed, angle=-0.2)
