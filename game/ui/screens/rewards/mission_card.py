"""A mission as a card: a large picture of what to do, a bar, and the prize at the bar's end."""

from collections.abc import Callable

from game.messages import _
from game.progress.rewards.tasks import Task
from game.rules.modes import TRAIL
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect
from game.ui.core.line_breaks import is_tall, pieces_of
from game.ui.core.mirror import Node
from game.ui.core.style import ButtonLook, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.screens.rewards import ornaments
from game.ui.screens.rewards.cards import ClaimButton
from game.ui.screens.rewards.items import draw_pile
from game.ui.screens.rewards.prize_stand import draw_stamp
from game.ui.screens.rewards.tasks import goal_icon, goal_in_words, name_task, tip_for
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES
from game.ui.shell.services import Services
from game.ui.widgets.button import Button


def _card(top: int, bottom: int, rim: int, side: int) -> ButtonLook:
    surface = Surface(fade(top, bottom), fade(theme.WHITE, rim), 22, 3)
    return ButtonLook(surface, flat(side), ornaments.CAPTION.sized(18)._replace(outline=side))


DAILY_CARD = _card(0x4FBEFF, 0x2474E8, 0x8CD0FF, 0x123A94)
WEEKLY_CARD = _card(0xC070FF, 0x7430DC, 0xFFC83A, 0x42128C)
_READY_CARD = _card(0xFFE873, 0xFFA81F, 0xFFE08A, 0x8A4200)
_CLAIMED_CARD = _card(0x6FDC78, 0x22A455, 0xB4F5B0, 0x0C5A2E)
_PADDING, _ICON, _PRIZE, _PILE, _DEPTH = 10, 68, 64, 84, 5
_STATE_HEIGHT, _METER_HEIGHT, _LEAST_HEIGHT = 40, 28, 84
_LINE_HEIGHT, _TALL_LINE_HEIGHT = 1.1, 1.3
_BUTTON_WIDTH, _BUTTON_ROOM = 220, 40


class MissionCard(ClaimButton):
    """One that is still to do in another mode has a button that leads there."""

    def __init__(
        self, services: Services, claim: Callable[["MissionCard"], None], look: ButtonLook
    ) -> None:
        def visit() -> None:
            services.stage.go(Link(self.task.goal.mode))

        super().__init__(services.kit, lambda: claim(self))
        self._look, self._visit = look, Button(self.kit, "", visit, "play", theme.GO_BUTTON)
        self.children = (self._visit,)

    def show(self, task: Task) -> None:
        self.task = task
        name_task(self, task)
        self._prize_width = _PILE if len(task.reward.contents) > 1 else _PRIZE
        self._visit.name = _("Play {mode}", mode=_(MODES[task.goal.mode].title))
        self._visit.is_visible = task.goal.mode != TRAIL and not task.is_done

    @property
    def prize(self) -> Rect:
        room, side = self._room, self._prize_width
        return Rect(room.right - side, room.centre.y - side / 2, side, side)

    def height_for(self, width: float) -> float:
        lines = len(self._lines(width)) + bool(tip_for(self.task))
        inside = max(_LEAST_HEIGHT, lines * self._pitch + 4 + _STATE_HEIGHT)
        return 2 * _PADDING + inside + _DEPTH + _BUTTON_ROOM * self._visit.is_visible

    def place(self, rect: Rect) -> None:
        super().place(rect)
        foot = rect.band(rect.height - theme.TOUCH_TARGET, theme.TOUCH_TARGET)
        self._visit.place(Rect.around(foot.centre, _BUTTON_WIDTH, foot.height))

    def describe(self) -> tuple[Node, ...]:
        (card,) = super().describe()
        if not self._visit.is_visible:
            return (card,)
        above = self.rect.band(0, self._visit.rect.y - self.rect.y)
        return card._replace(rect=above), *self._visit.describe()

    def draw(self, canvas: Canvas) -> None:
        state = self.task, self.stamping.progress, canvas.has(goal_icon(self.task.goal))
        canvas.again(self.memo, (self.appearance, state), self._draw)
        super().draw(canvas)

    @property
    def _room(self) -> Rect:
        """Above any button."""
        room = self.rect.inset(_PADDING)
        return room.band(0, room.height - _DEPTH - _BUTTON_ROOM * self._visit.is_visible)

    def _words_width(self, width: float) -> float:
        return width - 2 * _PADDING - _ICON - self._prize_width - 12

    @property
    def _pitch(self) -> float:
        share = _TALL_LINE_HEIGHT if is_tall(goal_in_words(self.task.goal)) else _LINE_HEIGHT
        return self.kit.type.preferred(self._look.font).size * share

    def _lines(self, width: float) -> list[str]:
        words, room = goal_in_words(self.task.goal), self._words_width(width)
        return self.kit.type.wrap(words, self._font(width), room)

    def _font(self, width: float) -> Font:
        """Smaller if a word would have to be split."""
        words, room = pieces_of(goal_in_words(self.task.goal)), self._words_width(width)
        fonts = (self.kit.type.fitted(word.strip(), self._look.font, room) for word in words)
        return min(fonts, key=lambda font: font.size)

    def _draw(self, canvas: Canvas) -> None:
        task, room = self.task, self._room
        look = _CLAIMED_CARD if task.is_claimed else _READY_CARD if task.is_done else self._look
        # The button hangs over the card's edge.
        face = self.rect.band(0, self.rect.height - _DEPTH - 18 * self._visit.is_visible)
        squeeze = self.kit.motion(0.03 * self.pressed.value * task.is_claimable)
        with canvas.group(self.rect.centre, 1 - squeeze):
            canvas.fill(face.moved(0, _DEPTH), look.edge, look.surface.radius)
            canvas.surface(face, look.surface)
            canvas.fill(face.inset(9, 6).band(0, 30), theme.GLOSS, 15)
            icon = Rect(room.x, room.centre.y - _ICON / 2, _ICON, _ICON)
            ornaments.draw_medallion(canvas, icon, goal_icon(task.goal))
            middle = room._replace(x=icon.right + 8, width=self._words_width(self.rect.width))
            self._draw_prize(canvas, self.prize)
            self._draw_words(canvas, middle.band(0, middle.height - _STATE_HEIGHT), look)
            self._draw_state(
                canvas, middle.band(middle.height - _STATE_HEIGHT, _STATE_HEIGHT), look
            )
        self.draw_focus(canvas, look.surface.radius)

    def _draw_words(self, canvas: Canvas, room: Rect, look: ButtonLook) -> None:
        font = look.font.sized(self._font(self.rect.width).size)
        lines = [(line, font) for line in self._lines(self.rect.width)]
        if tip := tip_for(self.task):
            small = look.font.sized(14)._replace(colour=0xFFF3A0)
            lines.append((tip, canvas.type.fitted(tip, small, room.width)))
        pitch = self._pitch
        for number, (line, font) in enumerate(lines):
            y = room.centre.y + (number - (len(lines) - 1) / 2) * pitch
            canvas.text(line, Point(room.centre.x, y), font)

    def _draw_state(self, canvas: Canvas, room: Rect, look: ButtonLook) -> None:
        task = self.task
        if task.is_claimed:
            canvas.text(_("Claimed"), room.centre, look.font.sized(22), room=room.width)
        elif task.is_claimable:
            ornaments.draw_pill(canvas, room.inset(2, 1), _("Claim"))
        else:
            meter = Rect.around(room.centre, room.width, _METER_HEIGHT)
            ornaments.draw_meter(canvas, meter, task.progress / task.goal.amount)
            ornaments.draw_meter_count(canvas, meter, task.progress, task.goal.amount)

    def _draw_prize(self, canvas: Canvas, room: Rect) -> None:
        (x, y), side, leap = room.centre, room.width, self.kit.motion(arch(self.stamping.progress))
        canvas.sprite("showcase/sunburst", x, y - 6, 104, alpha=0.9)
        canvas.stamp("stand/pink", x, y + side * 0.36, side, round(side * 0.5))
        with canvas.group(room.centre, 1 + 0.4 * leap):
            draw_pile(canvas, self.task.reward, room.inset(side * 0.08).moved(0, -side * 0.1))
        if self.task.is_claimed:
            draw_stamp(canvas, self, Point(x + side * 0.2, y + side * 0.24))
