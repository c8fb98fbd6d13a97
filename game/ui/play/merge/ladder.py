"""Every tier in order, with the next gem to make picked out and named."""

from math import ceil

from game.messages import _, with_commas
from game.ui.boards.merge.stones import Stones
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, ease_out
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.line_breaks import is_tall
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, Paint, Surface, fade, flat
from game.ui.look import theme
from game.ui.look.palette import GOLD
from game.ui.widgets.figure import Card

_PANEL = Surface(flat(0x1A1450, 0.9), flat(theme.WHITE, 0.16), 22)
_TAG = Surface(fade(0x3A2488, 0x1F1152), Paint(0xFFF3B0, 1, GOLD, 0.7), 999, 1.5)
_VERB = Font(Face.SYSTEM_BOLD, 10, GOLD, tracking=1)
_NAME = Font(Face.SYSTEM_BOLD, 14, theme.WHITE)
# The tag's width, less that of its gem.
_WORDS_WIDTH = 72
_TAG_HEIGHT = 40
# Any taller than this, and the tag has a row to itself.
_TALLEST_ROW = 60


class Ladder(Card):
    def __init__(self, kit: Kit, stones: Stones) -> None:
        super().__init__()
        self._kit, self._stones = kit, stones
        # The highest tier made, now and before the last change. The first needs no making.
        self._made = self._before = 1
        self._change = Animation(kit.clock, theme.BOUNCE_TIME)
        self._words = _("Tiers: {names}", names=with_commas([_(name) for name in stones.names]))

    @property
    def goal_in_words(self) -> str:
        return _("Every gem is made") if self._is_done else _("Next to make: {gem}", gem=self._goal)

    def reach(self, made: int) -> None:
        if made != self._made:
            self._before, self._made = self._made, made
            self._change.start()

    def place_of(self, tier: int) -> Point:
        return self._slots(self._made)[tier - 1].centre

    def describe(self) -> tuple[Node, ...]:
        goal = Node(f"{self.id}-goal", "output", _("Gem to make"), Rect(), self._goal)
        return Node(self.id, "text", "", self.rect, self._words), goal

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, _PANEL)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self._made, self._change.progress), self._draw)

    @property
    def _is_done(self) -> bool:
        return self._made == len(self._stones.names)

    @property
    def _goal(self) -> str:
        # Translators: No gem is left to make.
        return _("None left") if self._is_done else self._stones.words(self._made + 1)

    def _tagged(self, made: int) -> int:
        return min(made + 1, len(self._stones.names))

    def _draw(self, canvas: Canvas) -> None:
        t = 1 - self._kit.motion(1 - ease_out(self._change.progress))
        tagged, is_one_row = self._tagged(self._made), self.rect.height <= _TALLEST_ROW
        slots = [
            Rect(*(lerp(a, b, t) for a, b in zip(old, new, strict=True)))
            for old, new in zip(self._slots(self._before), self._slots(self._made), strict=True)
        ]
        for tier, slot in enumerate(slots, 1):
            if not (is_one_row and tier == tagged):
                draw, size = canvas.stamp if t == 1 else canvas.sprite, min(slot.width, slot.height)
                alpha = 1 if tier <= self._made else 0.42
                draw(self._stones.sprite(tier), *slot.centre, int(size), alpha=alpha)
        row = slots[tagged - 1] if is_one_row else self.rect.band(4, _TAG_HEIGHT)
        tag = Rect.around(row.centre, row.height + _WORDS_WIDTH, row.height)
        with canvas.group(tag.centre, 1 + self._kit.motion(0.15 * arch(self._change.progress))):
            self._draw_tag(canvas, tag, tagged)

    def _draw_tag(self, canvas: Canvas, tag: Rect, tier: int) -> None:
        canvas.surface(tag, _TAG)
        gem, size = Point(tag.x + tag.height / 2 + 1, tag.centre.y), round(tag.height * 0.86)
        canvas.stamp(self._stones.sprite(tier), *gem, size)
        x, room = tag.x + tag.height, _WORDS_WIDTH - 8
        # Translators: Over a gem's name: the one to make next, or the last, once it is made. Up to
        # 7 letters.
        verb = _("Made") if self._is_done else _("Make")
        canvas.text(verb.upper(), Point(x, tag.y + tag.height * 0.26), _VERB, 0, room=room)
        name = self._stones.name(tier)
        at = Point(x, tag.y + tag.height * (0.76 if is_tall(name) else 0.68))
        canvas.text(name, at, _NAME, 0, room=room)

    def _slots(self, made: int) -> list[Rect]:
        rect, count = self.rect, len(self._stones.names)
        if rect.height > _TALLEST_ROW:
            below = rect.band(_TAG_HEIGHT + 4, rect.height - _TAG_HEIGHT - 4).inset(8, 4)
            slots = [slot for row in below.rows(2, 0) for slot in row.columns(ceil(count / 2), 0)]
            return slots[:count]
        tagged, tag = self._tagged(made), rect.height + _WORDS_WIDTH + 4
        # The last tier's tag is flush with the panel's end.
        pitch = (rect.width - tag - (4 if tagged == count else 12)) / (count - 1)
        slots, x = [], rect.x + 6
        for tier in range(1, count + 1):
            slots.append(rect._replace(x=x, width=tag if tier == tagged else pitch))
            x = slots[-1].right
        return slots
