"""The star chest at the end of a meter of stars, with what it holds. It jiggles once it is full."""

from game.messages import _, ngettext
from game.progress.rewards.chest import Chest
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part, wobble
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.screens.rewards import ornaments
from game.ui.screens.rewards.cards import ClaimButton
from game.ui.screens.rewards.items import draw_pile
from game.ui.widgets.badge import draw_count

_JIGGLE_CYCLE = 1.8
_METER, _PILL, _BUBBLE = 30, 46, 62


class ChestButton(ClaimButton):
    fixed_height = 132

    def show(self, chest: Chest) -> None:
        self.chest, self.is_claimable = chest, chest.is_claimable
        self.name = _("Open chest") if chest.is_claimable else _("Star chest")
        self.note = _description(chest)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.appearance, self.chest), self._draw)
        x, y = self._place_of_chest
        self._draw_chest(canvas, Point(x, y))
        if self.chest.waiting > 1:
            draw_count(
                canvas, self.chest.waiting, Point(x + self._size * 0.34, y - self._size / 3), 28
            )
        elif not (self.is_claimable or self.chest.is_claimed):
            ornaments.draw_star_price(canvas, Point(x, y + self._size * 0.42), self.chest.goal)

    @property
    def _size(self) -> int:
        return round(min(self.rect.height - 4, self.rect.width * 0.48))

    @property
    def _place_of_chest(self) -> Point:
        return Point(self.rect.right - self._size / 2 - 2, self.rect.centre.y - 2)

    def _draw_chest(self, canvas: Canvas, at: Point) -> None:
        if self.is_claimable:
            now = self.kit.clock.drift()
            jiggle = part(now / _JIGGLE_CYCLE % 1, 0, 0.45)
            size = self._size * (
                1 + 0.06 * arch(jiggle) - self.kit.motion(0.08 * self.pressed.value)
            )
            ornaments.draw_shine(canvas, at, round(self._size * 1.1), now * 0.3)
            y, tilt = at.y - 5 * arch(jiggle), 0.16 * wobble(jiggle, 3)
            canvas.sprite("chest/closed", at.x, y, size, angle=tilt)
        else:
            for piece in ("lid", "base") if self.chest.is_claimed else ("closed",):
                canvas.stamp(f"chest/{piece}", *at, self._size)

    def _draw(self, canvas: Canvas) -> None:
        (x, y), chest = self._place_of_chest, self.chest
        room = Rect(self.rect.x + 12, y - 56, self.rect.width - self._size - 20, 118)
        canvas.stamp(
            "stand/gold", x, y + self._size * 0.34, self._size - 4, round(self._size * 0.36)
        )
        if chest.is_claimed:
            # Translators: Every chest has been opened.
            ornaments.draw_headline(canvas, room, _("All opened"))
        else:
            width = min(room.width - 10, 56 * len(chest.reward.contents) + 20)
            bubble = Rect(room.right - 10 - width, room.y, width, _BUBBLE)
            ornaments.draw_bubble(canvas, bubble, Point(room.right + 10, y - 14))
            draw_pile(canvas, chest.reward, bubble.inset(6))
            self._draw_state(canvas, room.band(room.height - _PILL, _PILL))
        self.draw_focus(canvas, 16)

    def _draw_state(self, canvas: Canvas, room: Rect) -> None:
        if self.is_claimable:
            # Translators: A verb, on a button: open the chest. Up to 8 letters.
            ornaments.draw_pill(canvas, room, _("Open"))
        else:
            # It runs on behind the chest.
            meter = Rect(room.x, room.centre.y - _METER / 2 - 2, room.width + 24, _METER)
            ornaments.draw_star_meter(canvas, meter, self.chest.stars, self.chest.goal)


def chest_note(chest: Chest) -> str:
    if chest.is_claimed:
        return _("You have opened every chest. Well done!")
    if chest.is_claimable and chest.is_grand:
        return _("A grand chest is full! Every {goal} stars fill another.", goal=chest.goal)
    if chest.is_claimable:
        return _("A chest is full! Every {goal} stars fill another.", goal=chest.goal)
    if chest.is_grand:
        return ngettext(
            "Win {count} more star on Candy Trail to open this grand chest.",
            "Win {count} more stars on Candy Trail to open this grand chest.",
            chest.goal - chest.stars,
        )
    return ngettext(
        "Win {count} more star on Candy Trail to open this chest.",
        "Win {count} more stars on Candy Trail to open this chest.",
        chest.goal - chest.stars,
    )


def _description(chest: Chest) -> str:
    if chest.is_claimed:
        return _("All opened")
    stars = _("{stars} of {goal} stars", stars=chest.stars, goal=chest.goal)
    state = (
        ngettext("{count} waiting", "{count} waiting", chest.waiting) if chest.waiting else stars
    )
    # Translators: Spoken: how full the chest is, and what is in it.
    return _("{state}. Holds: {reward}", state=state, reward=bundle_in_words(chest.reward))
