"""A mission or an event's tier as a card: what to do, how far it has come, and what it pays."""

from collections.abc import Callable

from game.messages import _, ngettext
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS, Goal, Task
from game.rules.modes import TRAIL
from game.ui.boards.candy.descriptors import GOALS
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words, item_caption
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.screens.rewards.cards import GAP, ClaimButton, draw_meter, draw_pill, out_of
from game.ui.screens.rewards.items import draw_bundle
from game.ui.shell.links import Link
from game.ui.shell.registry import MODES
from game.ui.shell.services import Services
from game.ui.widgets.button import Button

_TASK_WORDS = Font(Face.DISPLAY, 18, theme.INDIGO)
_CLAIMED_WORDS = Font(Face.DISPLAY, 18, 0x17652A)
_PADDING, _ICON, _PRIZE = 12, 52, 56
_STATE_HEIGHT, _METER_HEIGHT, _SHELF_HEIGHT = 38, 24, 52
_LINE_HEIGHT = 1.1
# Each credit's icon, and how to ask for so many.
_GOALS: dict[str, tuple[str, Callable[[int], str]]] = {
    **{credit: (goal.icon, goal.in_mission) for credit, goal in GOALS.items()},
    WINS: ("feature/events", lambda n: ngettext("Win {count} level", "Win {count} levels", n)),
    STARS: ("star/full", lambda n: ngettext("Earn {count} star", "Earn {count} stars", n)),
    SPECIALS: (
        "candy/red/wrapped",
        lambda n: ngettext("Make {count} special candy", "Make {count} special candies", n),
    ),
    BLOCKERS: (
        "frosting/3",
        lambda n: ngettext("Clear {count} blocker", "Clear {count} blockers", n),
    ),
    "cascade/gems": (
        "home/cascade",
        lambda n: ngettext("Clear {count} gem in Cascade", "Clear {count} gems in Cascade", n),
    ),
    "drop/merges": (
        "home/drop",
        lambda n: ngettext("Make {count} merge in Drop", "Make {count} merges in Drop", n),
    ),
    "gem11/merges": (
        "home/gem11",
        lambda n: ngettext("Make {count} merge in Gem 11", "Make {count} merges in Gem 11", n),
    ),
    "time/points": ("home/time", lambda n: _("Score {points} in Time Attack", points=n)),
    "daily/games": ("home/daily", lambda _n: _("Finish the Daily")),
}


def goal_icon(goal: Goal) -> str:
    return _GOALS[goal.credit][0]


def goal_in_words(goal: Goal) -> str:
    return _GOALS[goal.credit][1](goal.amount)


class TaskCard(ClaimButton):
    """One that is still to do in another mode has a button that leads there."""

    def __init__(self, services: Services, claim: Callable[["TaskCard"], None]) -> None:
        def visit() -> None:
            services.stage.go(Link(self.task.goal.mode))

        super().__init__(services.kit, lambda: claim(self))
        self._visit = Button(self.kit, "", visit, "play")
        self.children = (self._visit,)

    def show(self, task: Task) -> None:
        self.task, self.is_claimable = task, task.is_claimable
        self._goal, level = goal_in_words(task.goal), task.goal.level
        self._tip = _("Try level {level}", level=level) if level and not task.is_done else ""
        # One item sits beside the words, and more go on a shelf under them.
        self._shelf_room = _SHELF_HEIGHT + GAP if len(task.reward.contents) > 1 else 0
        self._visit.name = _("Play {mode}", mode=_(MODES[task.goal.mode].title))
        self._visit.is_visible = task.goal.mode != TRAIL and not task.is_done
        self.name = _("Claim: {name}", name=self._goal) if task.is_claimable else self._goal
        state = _("Claimed") if task.is_claimed else out_of(task.progress, task.goal.amount)
        reward = _("Reward: {reward}", reward=bundle_in_words(task.reward))
        self.note = ". ".join(filter(None, (state, self._tip, reward)))

    @property
    def prize(self) -> Rect:
        room = self._room
        if self._shelf_room:
            return room.band(room.height - _SHELF_HEIGHT, _SHELF_HEIGHT)
        return room._replace(x=room.right - _PRIZE, width=_PRIZE)

    def height_for(self, width: float) -> float:
        font = self.kit.type.preferred(_TASK_WORDS)
        lines = len(self.kit.type.wrap(self._goal, font, self._words_width(width)))
        words = (lines + bool(self._tip)) * font.size * _LINE_HEIGHT
        return 2 * _PADDING + words + 4 + _STATE_HEIGHT + self._shelf_room + self._button_room

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(_PADDING)
        self._visit.place(room.band(room.height - theme.TOUCH_TARGET, theme.TOUCH_TARGET))

    def describe(self) -> tuple[Node, ...]:
        (card,) = super().describe()
        if not self._visit.is_visible:
            return (card,)
        above = self.rect.band(0, self._visit.rect.y - self.rect.y)
        return card._replace(rect=above), *self._visit.describe()

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.appearance, self.task, self.stamping.progress), self._draw)
        super().draw(canvas)

    @property
    def _button_room(self) -> float:
        return theme.TOUCH_TARGET + 4 if self._visit.is_visible else 0

    @property
    def _room(self) -> Rect:
        """Above any button."""
        room = self.rect.inset(_PADDING)
        return room.band(0, room.height - self._button_room)

    def _words_width(self, width: float) -> float:
        return width - 2 * _PADDING - _ICON - GAP - (0 if self._shelf_room else _PRIZE + GAP)

    def _draw(self, canvas: Canvas) -> None:
        task, room = self.task, self._room
        room = room.band(0, room.height - self._shelf_room)
        look = theme.READY_CARD if task.is_claimable else theme.PRIZE_CARD
        squeeze = self.kit.motion(0.03 * self.pressed.value * task.is_claimable)
        with canvas.group(self.rect.centre, 1 - squeeze):
            canvas.surface(self.rect, theme.CLAIMED_CARD if task.is_claimed else look)
            icon = Rect(room.x, room.centre.y - _ICON / 2, _ICON, _ICON)
            canvas.surface(icon, theme.GOAL_WELL)
            canvas.stamp(goal_icon(task.goal), *icon.centre, _ICON - 8)
            words = room._replace(x=icon.right + GAP, width=self._words_width(self.rect.width))
            self._draw_words(canvas, words.band(0, words.height - _STATE_HEIGHT))
            self._draw_state(canvas, words.band(words.height - _STATE_HEIGHT, _STATE_HEIGHT))
            self._draw_prize(canvas, self.prize)
        self.draw_focus(canvas, look.radius)

    def _draw_words(self, canvas: Canvas, room: Rect) -> None:
        font = canvas.type.preferred(_TASK_WORDS)
        lines = [(line, font) for line in canvas.type.wrap(self._goal, font, room.width)]
        if self._tip:
            lines.append((self._tip, canvas.type.fitted(self._tip, theme.PRIZE_NOTE, room.width)))
        for number, (line, line_font) in enumerate(lines):
            y = room.centre.y + (number - (len(lines) - 1) / 2) * font.size * _LINE_HEIGHT
            canvas.text(line, Point(room.x, y), line_font, align=0)

    def _draw_state(self, canvas: Canvas, room: Rect) -> None:
        if self.task.is_claimed:
            landed, at = ease_in(part(self.stamping.progress, 0, 0.35)), room.centre.y
            size = 30 * (1 + self.kit.motion(1.6 * (1 - landed)))
            canvas.sprite("tick", room.x + 15, at, size, alpha=landed)
            font = canvas.type.preferred(_CLAIMED_WORDS)
            canvas.text(_("Claimed"), Point(room.x + 36, at), font, align=0)
        elif self.task.is_claimable:
            draw_pill(canvas, room, _("Claim"))
        else:
            meter = Rect.around(room.centre, room.width, _METER_HEIGHT)
            draw_meter(canvas, meter, self.task.progress, self.task.goal.amount)

    def _draw_prize(self, canvas: Canvas, room: Rect) -> None:
        reward, leap = self.task.reward, self.kit.motion(arch(self.stamping.progress))
        if self._shelf_room:
            canvas.surface(room, theme.GOAL_WELL)
            room = room.inset(4)
        elif reward.contents:
            name, below = item_caption(reward.contents[0][0]), room.moved(0, 25).centre
            canvas.text(name, below, theme.PRIZE_NAME, room=room.width + GAP)
            room = Rect.around(room.centre, 46, 46).moved(0, -8)
        with canvas.group(room.centre, 1 + leap * (0.1 if self._shelf_room else 0.5)):
            draw_bundle(canvas, reward, room)
