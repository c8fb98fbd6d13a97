"""A level's goals as a row of chips, each an icon and what is left of it."""

from collections.abc import Mapping
from math import ceil

from game.messages import _, listed, ngettext, sentence_case
from game.rules.candy.credits import JELLY
from game.rules.trail.level import SCORE
from game.ui.boards.candy.descriptors import GOALS
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.figure import Card
from game.ui.widgets.widget import Widget

_WIDEST_CHIP, _LARGEST_ICON, _GAP = 132, 46, 4
# The height that those sizes are meant for, and how far a chip with more room may grow.
_CHIP_HEIGHT, _MOST_ZOOM = 68, 1.8
# The share of a goal that may be left for a loss to be a near thing.
_CLOSE = 0.3


def icon_of(goal: str) -> str:
    return "candy/target" if goal == SCORE else GOALS[goal].icon


def goals_in_words(wanted: Mapping[str, int]) -> str:
    """Those not yet met."""
    return sentence_case(listed([_ask(goal, left) for goal, left in wanted.items() if left]))


def shortfall_in_words(wanted: Mapping[str, int], goals: Mapping[str, int]) -> str:
    """What a lost level still asked for."""
    left = {name: amount for name, amount in wanted.items() if amount}
    is_close = all(amount <= max(1, goals.get(name, 0) * _CLOSE) for name, amount in left.items())
    if is_close and len(left) == 1:
        [(name, amount)] = left.items()
        points = ngettext("Only {count} points to go!", "Only {count} points to go!", amount)
        return points if name == SCORE else _("Only {count} to go!", count=amount)
    jelly = _("clear {count} jelly", count=left.get(JELLY))
    words = listed([jelly if name == JELLY else _ask(name, count) for name, count in left.items()])
    if is_close:
        return _("So close! {goals}.", goals=sentence_case(words))
    return _("Still to do: {goals}.", goals=words)


def _ask(goal: str, amount: int) -> str:
    if goal == SCORE:
        return ngettext("score {count} points", "score {count} points", amount)
    return GOALS[goal].in_level(amount)


class GoalChip(Widget):
    def __init__(self, kit: Kit, goal: str, left: int, widest: int) -> None:
        super().__init__()
        self.left = left
        self.zoom = 1.0
        self._kit = kit
        self._goal = goal
        # Of all the chips in its row, so that they are laid out alike.
        self._widest_text = f"{widest:,}"
        self._bump = Animation(kit.clock, theme.BUMP_TIME)

    def count_down_to(self, left: int) -> None:
        if left < self.left:
            self.left = left
            self._bump.start()
            if not left:
                self._kit.play("goal")

    def describe(self) -> tuple[Node, ...]:
        goal = _("score") if self._goal == SCORE else _(GOALS[self._goal].name)
        return (Node(self.id, "output", _("Goal: {goal}", goal=goal), self.rect, str(self.left)),)

    def draw(self, canvas: Canvas) -> None:
        key = self.rect, self.zoom, self.left, self._bump.progress
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        icon, number = self._parts()
        swell = 1 + self._kit.motion(0.22 * arch(self._bump.progress))
        with canvas.group(icon.centre, swell):
            canvas.stamp(icon_of(self._goal), *icon.centre, icon.width)
        if self.left:
            font = theme.GOAL_COUNT.sized(round(min(28 * self.zoom, number.height * 0.95)))
            font = self._kit.type.fitted(self._widest_text, font, number.width)
            canvas.text(f"{self.left:,}", number.centre, font)
        else:
            with canvas.group(number.centre, swell):
                canvas.stamp(
                    "tick", *number.centre, round(min(number.height * 1.2, 34 * self.zoom))
                )

    def _parts(self) -> tuple[Rect, Rect]:
        """The number goes beside the icon if the chip is wide enough, or else under it."""
        rect, largest = self.rect, _LARGEST_ICON * self.zoom
        side = round(min(largest, rect.height * 0.8))
        words = min(rect.width - side - 8, (14 * len(self._widest_text) + 10) * self.zoom)
        if words >= min(side, 11 * len(self._widest_text) + 8):
            whole = Rect.around(rect.centre, side + words, side)
            return whole._replace(width=side), whole._replace(x=whole.x + side + 2, width=words)
        side = round(min(largest, rect.height * 0.62, rect.width))
        top = rect.centre.y - side * 0.8
        icon = Rect.around(Point(rect.centre.x, top + side / 2), side, side)
        return icon, Rect(rect.x, icon.bottom, rect.width, side * 0.6)


class Goals(Card):
    fixed_height = 74

    def __init__(self, kit: Kit, wanted: Mapping[str, int]) -> None:
        super().__init__()
        self._kit = kit
        self.show(wanted)

    def show(self, wanted: Mapping[str, int]) -> None:
        most = max(wanted.values())
        self.chips = {goal: GoalChip(self._kit, goal, left, most) for goal, left in wanted.items()}
        self.children = tuple(self.chips.values())
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room, count = rect.inset(7, 5), len(self.children)
        across = count if room.width > 2 * room.height else 1 + (count > 3)
        down = ceil(count / across)
        spare = min(room.width / across / _WIDEST_CHIP, room.height / down / _CHIP_HEIGHT)
        zoom = clamp(spare, 1, _MOST_ZOOM)
        room = room.inset(max(0, room.width - _WIDEST_CHIP * zoom * across) / 2, 0)
        lines = room.rows(down, _GAP)
        slots = (slot for line in lines for slot in line.columns(across, _GAP))
        for chip, slot in zip(self.chips.values(), slots, strict=False):
            chip.zoom = zoom
            chip.place(slot)

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.CANDY.panel)
