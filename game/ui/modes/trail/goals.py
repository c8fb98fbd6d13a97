"""A level's goals as chips, each an icon and what is left of it."""

from collections.abc import Mapping
from math import ceil, floor

from game.messages import _, format_number, listed, ngettext, sentence_case
from game.rules.candy.credits import JELLY
from game.rules.trail.level import SCORE, Level
from game.ui.boards.candy.descriptors import GOALS, sprites_of
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch
from game.ui.core.geometry import Rect, clamp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.figure import Card
from game.ui.widgets.widget import Widget

_COUNT = theme.GOAL_COUNT._replace(outline=0xFFF8E6)
_WIDEST_CHIP, _LARGEST_ICON, _GAP = 132, 50, 2
# As shares of the icon: the number's size, and the room that it takes underneath.
_DIGIT_HEIGHT, _UNDER = 0.68, 0.52
# The height that those sizes are meant for, and how far a chip with more room may grow.
_CHIP_HEIGHT, _MOST_ZOOM = 68, 1.8
# The share of a goal that may be left for a loss to be a near thing.
_CLOSE = 0.3


def icon_of(goal: str, level: Level) -> str:
    """What comes in layers is shown as thick as most of it is when the level starts."""
    board = level.layout.board
    layered = {
        JELLY: [f"jelly/{layers}" for layers in board.jelly.values()],
        "frosting": [sprites_of(one)[0] for one in board.pieces.values() if one.kind == "frosting"],
    }
    if sprites := layered.get(goal):
        return max(sprites, key=sprites.count)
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
        return (
            points
            if name == SCORE
            # Translators: What is left of the one goal that was missed.
            else ngettext("Only {count} to go!", "Only {count} to go!", amount)
        )
    jelly = ngettext("clear {count} jelly", "clear {count} jelly", left.get(JELLY, 0))
    words = listed([jelly if name == JELLY else _ask(name, count) for name, count in left.items()])
    if is_close:
        # Translators: {goals} is a list of orders, such as "collect 3 red and break a lock".
        return _("So close! {goals}.", goals=sentence_case(words))
    # Translators: {goals} is a list of orders, such as "collect 3 red and break a lock".
    return _("Still to do: {goals}.", goals=words)


def _ask(goal: str, amount: int) -> str:
    if goal == SCORE:
        return ngettext("score {count} points", "score {count} points", amount)
    return GOALS[goal].in_level(amount)


class GoalChip(Widget):
    def __init__(self, kit: Kit, goal: str, icon: str, left: int, widest: int) -> None:
        super().__init__()
        self.icon, self.left = icon, left
        self.zoom = 1.0
        self._kit = kit
        self._goal = goal
        # Of the chips like it in its row, so that they are laid out alike.
        self._widest_text = format_number(widest)
        self._bump = Animation(kit.clock, theme.BUMP_TIME)

    def count_down_to(self, left: int) -> None:
        if left < self.left:
            self.left = left
            self._bump.start()
            if not left:
                self._kit.play("goal")

    def describe(self) -> tuple[Node, ...]:
        goal = _("score") if self._goal == SCORE else _(GOALS[self._goal].name)
        # Translators: Spoken. {goal} is a noun, such as "score", "red" or "locks".
        return (Node(self.id, "output", _("Goal: {goal}", goal=goal), self.rect, str(self.left)),)

    def draw(self, canvas: Canvas) -> None:
        key = self.rect, self.zoom, self.left, self._bump.progress
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        icon, number = self._parts()
        swell = 1 + self._kit.motion(0.22 * arch(self._bump.progress))
        with canvas.group(icon.centre, swell):
            canvas.stamp(self.icon, *icon.centre, icon.width)
        if self.left:
            font = _COUNT.sized(round(min(28 * self.zoom, number.height * 0.95)))
            font = self._kit.type.fitted(self._widest_text, font, number.width)
            canvas.text(format_number(self.left), number.centre, font)
        else:
            with canvas.group(number.centre, swell):
                side = round(min(number.height * 1.2, 34 * self.zoom))
                canvas.stamp("tick", *number.centre, side)

    def _parts(self) -> tuple[Rect, Rect]:
        """The number is beside the icon, or under it if that lets both be larger."""
        # The margin keeps a number nearer to its own icon than to the next.
        rect, largest = self.rect.inset(self.rect.width * 0.05, 0), _LARGEST_ICON * self.zoom
        across = _DIGIT_HEIGHT * (0.54 * len(self._widest_text) + 0.12)
        beside = min(largest, rect.height, (rect.width - _GAP) / (1 + across))
        above = min(largest, rect.height / (1 + _UNDER), rect.width / across)
        if (side := floor(above)) > beside:
            whole = Rect.around(rect.centre, rect.width, side * (1 + _UNDER))
            icon = Rect(whole.centre.x - side / 2, whole.y, side, side)
            return icon, Rect.around(
                whole.band(side + 1, side * _UNDER).centre, side * across, side * _DIGIT_HEIGHT
            )
        side = floor(beside)
        whole = Rect.around(rect.centre, side * (1 + across) + _GAP, side)
        number = whole._replace(x=whole.x + side + _GAP, width=side * across)
        return whole._replace(width=side), number.inset(0, side * (1 - _DIGIT_HEIGHT) / 2)


class Goals(Card):
    fixed_height = 74

    def __init__(self, kit: Kit, level: Level, wanted: Mapping[str, int]) -> None:
        super().__init__()
        self._kit = kit
        self.show(level, wanted)

    def show(self, level: Level, wanted: Mapping[str, int]) -> None:
        most = max((left for goal, left in wanted.items() if goal != SCORE), default=0)
        self.chips = {
            goal: GoalChip(self._kit, goal, icon_of(goal, level), left, max(left, most))
            for goal, left in wanted.items()
        }
        self.children = tuple(self.chips.values())
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room, count = rect.inset(5, min(5, rect.height * 0.06)), len(self.children)
        across = count if room.width > 3 * room.height else min(2, count)
        down = ceil(count / across)
        spare = min(room.width / across / _WIDEST_CHIP, room.height / down / _CHIP_HEIGHT)
        zoom = clamp(spare, 1, _MOST_ZOOM)
        room = room.inset(max(0, room.width - _WIDEST_CHIP * zoom * across) / 2, 0)
        slots = [slot for line in room.rows(down, 0) for slot in line.columns(across, _GAP)]
        if count < len(slots):
            slots[count - 1] = slots[count - 1].moved((slots[0].width + _GAP) / 2, 0)
        for chip, slot in zip(self.chips.values(), slots, strict=False):
            chip.zoom = zoom
            chip.place(slot)
