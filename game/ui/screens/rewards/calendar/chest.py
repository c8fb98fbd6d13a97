"""The star chest on its card: how near it is, what it holds, and a jiggle once it is full."""

from game.messages import _, ngettext
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.chest import Chest
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part, wobble
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.look import theme
from game.ui.screens.rewards.cards import ClaimButton, draw_meter, draw_pill
from game.ui.screens.rewards.items import draw_bundle
from game.ui.widgets.badge import draw_count

_JIGGLE_CYCLE = 1.8
_CHEST, _STATE_HEIGHT, _SMALLEST_PRIZE = 112, 44, 36


class ChestButton(ClaimButton):
    fixed_height = 116

    def show(self, chest: Chest) -> None:
        self.chest, self.is_claimable = chest, chest.is_claimable
        self.name = _("Open chest") if chest.is_claimable else _("Star chest")
        self.note = _description(chest)

    def draw(self, canvas: Canvas) -> None:
        self._draw_chest(canvas, Point(self.rect.x + _CHEST / 2 - 4, self.rect.centre.y))
        canvas.again(self.memo, (self.appearance, self.chest), self._draw)

    def _draw_chest(self, canvas: Canvas, at: Point) -> None:
        if self.is_claimable:
            now = self.kit.clock.drift()
            jiggle = part(now / _JIGGLE_CYCLE % 1, 0, 0.45)
            size = _CHEST * (1 + 0.06 * arch(jiggle) - self.kit.motion(0.08 * self.pressed.value))
            canvas.sprite("rays", *at, _CHEST * 1.25, angle=now * 0.3)
            y, tilt = at.y - 5 * arch(jiggle), 0.16 * wobble(jiggle, 3)
            canvas.sprite("chest/closed", at.x, y, size, angle=tilt)
        else:
            for piece in ("lid", "base") if self.chest.is_claimed else ("closed",):
                canvas.stamp(f"chest/{piece}", *at, _CHEST)

    def _draw(self, canvas: Canvas) -> None:
        rect, chest = self.rect, self.chest
        room = rect._replace(x=rect.x + _CHEST, width=rect.width - _CHEST)
        if chest.is_claimed:
            canvas.stamp("calendar/stamp", *room.centre, 72)
        else:
            self._draw_contents(canvas, room.band(0, room.height - _STATE_HEIGHT - 4))
            self._draw_state(canvas, room.band(room.height - _STATE_HEIGHT, _STATE_HEIGHT))
        if chest.waiting > 1:
            draw_count(canvas, chest.waiting, Point(room.x - 20, rect.y + 26), 26)
        self.draw_focus(canvas, theme.GOAL_WELL.radius)

    def _draw_contents(self, canvas: Canvas, room: Rect) -> None:
        canvas.surface(room, theme.GOAL_WELL)
        contents = self.chest.reward.contents
        half = (len(contents) + 1) // 2
        fits = len(contents) * _SMALLEST_PRIZE <= room.width
        rows = (contents,) if fits else (contents[:half], contents[half:])
        for row, slot in zip(rows, room.inset(5, 2).rows(len(rows), 0), strict=True):
            draw_bundle(canvas, Bundle(**dict(row)), slot)

    def _draw_state(self, canvas: Canvas, room: Rect) -> None:
        if self.is_claimable:
            draw_pill(canvas, room, _("Open"))
        else:
            meter = Rect(room.x + 26, room.centre.y - 12, room.width - 26, 24)
            draw_meter(canvas, meter, self.chest.stars, self.chest.goal)
            canvas.stamp("star/full", room.x + 17, room.centre.y - 1, 38)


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
    state = _("{count} waiting", count=chest.waiting) if chest.waiting else stars
    return _("{state}. Holds: {reward}", state=state, reward=bundle_in_words(chest.reward))
