"""A mission or an event's tier as a card: what to do, how far it has come, and what it pays."""

from collections.abc import Callable

from game.progress.rewards.tasks import Task
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_in, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.look import theme
from game.ui.screens.rewards.asks import ask_for, icon_for
from game.ui.screens.rewards.items import bundle_in_words, caption_of, draw_bundle
from game.ui.screens.rewards.marks import draw_meter, draw_pill
from game.ui.widgets.control import Control

_PADDING, _GAP, _ICON, _PRIZE = 12, 8, 52, 56
_STATE_HEIGHT, _METER_HEIGHT, _SHELF_HEIGHT = 38, 24, 52


class TaskCard(Control):
    """Set `task` to update it. `claim` saves, and says whether anything was paid."""

    def __init__(self, kit: Kit, task: Task, claim: Callable[[Task], bool]) -> None:
        super().__init__(kit, ask_for(task.goal), self._try_claim)
        self.task = task
        self._claim = claim
        self._stamping = Animation(kit.clock, theme.CLAIM_TIME)

    @property
    def prize(self) -> Rect:
        """One item sits beside the words, and more go on a shelf under them."""
        room = self.rect.inset(_PADDING)
        if self._has_shelf:
            return room.band(room.height - _SHELF_HEIGHT, _SHELF_HEIGHT)
        return room._replace(x=room.right - _PRIZE, width=_PRIZE)

    def height_for(self, width: float) -> float:
        words = (len(self._lines(width)) + bool(self._tip)) * self._pitch
        return 2 * _PADDING + words + 4 + _STATE_HEIGHT + self._shelf_room

    def activate(self, part: str = "") -> None:
        if self.task.is_claimable:
            self.action()

    def describe(self) -> tuple[Node, ...]:
        task, ask, reward = self.task, ask_for(self.task.goal), bundle_in_words(self.task.reward)
        state = "Claimed" if task.is_claimed else f"{task.progress} of {task.goal.amount}"
        note = ". ".join(filter(None, (state, self._tip, f"Reward: {reward}")))
        states = (flag("disabled", not task.is_claimable), ("description", note))
        name = f"Claim: {ask}" if task.is_claimable else ask
        return (Node(self.id, "button", name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        key = self.appearance, self.task, self._stamping.progress
        canvas.again(self.memo, key, self._draw)

    @property
    def _has_shelf(self) -> bool:
        return len(self.task.reward.contents) > 1

    @property
    def _shelf_room(self) -> float:
        return (_SHELF_HEIGHT + _GAP) * self._has_shelf

    @property
    def _tip(self) -> str:
        level = self.task.goal.level
        return f"Try level {level}" if level and not self.task.is_done else ""

    @property
    def _pitch(self) -> float:
        return self.kit.type.preferred(theme.TASK_WORDS).size * 1.1

    def _words_width(self, width: float) -> float:
        return width - 2 * _PADDING - _ICON - _GAP - (_PRIZE + _GAP) * (not self._has_shelf)

    def _lines(self, width: float) -> list[str]:
        font = self.kit.type.preferred(theme.TASK_WORDS)
        return self.kit.type.wrap(ask_for(self.task.goal), font, self._words_width(width))

    def _try_claim(self) -> None:
        if self._claim(self.task):
            self._stamping.start()
            self.kit.play("claim")
            self.kit.vibrate(theme.LIGHT_BUZZ)

    def _draw(self, canvas: Canvas) -> None:
        task, room = self.task, self.rect.inset(_PADDING)
        room = room.band(0, room.height - self._shelf_room)
        look = theme.READY_CARD if task.is_claimable else theme.PRIZE_CARD
        squeeze = self.kit.motion(0.03 * self.pressed.value * task.is_claimable)
        with canvas.group(self.rect.centre, 1 - squeeze):
            canvas.surface(self.rect, theme.CLAIMED_CARD if task.is_claimed else look)
            icon = Rect(room.x, room.centre.y - _ICON / 2, _ICON, _ICON)
            canvas.surface(icon, theme.GOAL_WELL)
            canvas.stamp(icon_for(task.goal), *icon.centre, _ICON - 8)
            words = room._replace(x=icon.right + _GAP, width=self._words_width(self.rect.width))
            self._draw_words(canvas, words.band(0, words.height - _STATE_HEIGHT))
            self._draw_state(canvas, words.band(words.height - _STATE_HEIGHT, _STATE_HEIGHT))
            self._draw_prize(canvas, self.prize)
        self.draw_focus(canvas, look.radius)

    def _draw_words(self, canvas: Canvas, room: Rect) -> None:
        preferred = self.kit.type.preferred
        lines = [(line, preferred(theme.TASK_WORDS)) for line in self._lines(self.rect.width)]
        if self._tip:
            lines.append((self._tip, self.kit.type.fitted(self._tip, theme.PRIZE_NOTE, room.width)))
        for number, (line, font) in enumerate(lines):
            y = room.centre.y + (number - (len(lines) - 1) / 2) * self._pitch
            canvas.text(line, Point(room.x, y), font, align=0)

    def _draw_state(self, canvas: Canvas, room: Rect) -> None:
        if self.task.is_claimed:
            landed, at = ease_in(part(self._stamping.progress, 0, 0.35)), room.centre.y
            size = 30 * (1 + self.kit.motion(1.6 * (1 - landed)))
            canvas.sprite("tick", room.x + 15, at, size, alpha=landed)
            font = self.kit.type.preferred(theme.CLAIMED_WORDS)
            canvas.text("Claimed", Point(room.x + 36, at), font, align=0)
        elif self.task.is_claimable:
            draw_pill(canvas, self.kit, room, "Claim")
        else:
            meter = Rect.around(room.centre, room.width, _METER_HEIGHT)
            draw_meter(canvas, meter, self.task.progress, self.task.goal.amount)

    def _draw_prize(self, canvas: Canvas, room: Rect) -> None:
        reward, leap = self.task.reward, self.kit.motion(arch(self._stamping.progress))
        if self._has_shelf:
            canvas.surface(room, theme.GOAL_WELL)
            room = room.inset(4)
        elif reward.contents:
            name = caption_of(reward.contents[0][0])
            font = self.kit.type.fitted(name, theme.PRIZE_NAME, room.width + _GAP)
            canvas.text(name, Point(room.centre.x, room.centre.y + 25), font)
            room = Rect.around(room.centre, 46, 46).moved(0, -8)
        with canvas.group(room.centre, 1 + leap * (0.1 if self._has_shelf else 0.5)):
            draw_bundle(canvas, reward, room)
