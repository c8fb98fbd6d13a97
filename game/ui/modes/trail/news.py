"""All that a level brought besides its stars, as a few lines on its one panel."""

from collections.abc import Sequence
from functools import partial

from game.levels.chapters import CHAPTER_NAMES
from game.progress.rewards.features import Feature, features
from game.progress.rewards.streak import Streak
from game.progress.trail.news import Headline, News
from game.rules.trail.head_start import HeadStart
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.registry import SCREENS
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_ICONS = {
    "calendar": "feature/rewards",
    "chest": "feature/rewards",
    "streak": "streak/flame",
    "race": "feature/events",
}
_LINE, _ICON, _PADDING = 27, 25, 5


class NewsList(Widget):
    def __init__(self, kit: Kit, lines: Sequence[Headline]) -> None:
        super().__init__()
        self._type = kit.type
        self._lines = lines

    def height_for(self, width: float) -> float:
        return _LINE * len(self._lines) + 2 * _PADDING

    def describe(self) -> tuple[Node, ...]:
        words = ". ".join(line.text for line in self._lines)
        return (Node(self.id, "output", "News", self.rect, words),)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.GOAL_WELL)
        room = self.rect.width - _ICON - 28
        fonts = [self._type.fitted(line.text, theme.CANDY.body, room) for line in self._lines]
        widest = max(map(self._type.width, (line.text for line in self._lines), fonts))
        block = Rect.around(self.rect.centre, _ICON + 8 + widest, _LINE * len(self._lines))
        for line, font, row in zip(self._lines, fonts, block.rows(len(fonts), 0), strict=True):
            icon = _ICONS.get(line.feature, f"feature/{line.feature}")
            if canvas.has(icon):
                canvas.stamp(icon, row.x + _ICON / 2, row.centre.y, _ICON)
            canvas.text(line.text, Point(row.x + _ICON + 8, row.centre.y), font, align=0)


class RewardButton(Button):
    """The way to what a win has just opened or earned."""

    def __init__(self, services: Services, feature: Feature, is_new: bool) -> None:
        visit = partial(services.stage.go, Link(screen=feature.screen))
        self._sprite = f"feature/{feature.screen}"
        title = SCREENS[feature.screen].title
        super().__init__(services.kit, title, visit, look=theme.GOLD_BUTTON, sprite=self._sprite)
        ready = "See what you built" if feature.key == "town" else "Collect your prize"
        self.note = ready if feature.waiting or not is_new else "New! Take a look"

    def draw(self, canvas: Canvas) -> None:
        # Its sheet loads after the level opens.
        self.icon = self._sprite if canvas.has(self._sprite) else None
        super().draw(canvas)


def reward_button(services: Services, news: News) -> RewardButton | None:
    """None once the prize has been claimed or banked."""
    found = features(services.saves.profile, services.calendar.today())
    feature = next((one for one in found if one.key == news.leads_to), None)
    if feature and (news.is_unlocked or feature.waiting):
        return RewardButton(services, feature, is_new=news.is_unlocked)
    return None


class ChapterPlaque(Widget):
    fixed_height = 60

    def __init__(self, kit: Kit, chapter: int) -> None:
        super().__init__()
        self._type = kit.type
        name, *later = CHAPTER_NAMES[chapter - 1 :]
        self._won = f"{name} complete!"
        self._to_come = f"Next chapter: {later[0]}" if later else "You finished every chapter"

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "text", "", self.rect, f"{self._won} {self._to_come}"),)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, (x, y) = self.rect, self.rect.centre
        canvas.surface(rect, theme.CHAPTER_PLAQUE)
        for side in (-1, 1):
            canvas.sprite("star/full", x + side * (rect.width / 2 - 22), y, 30, angle=side * 0.25)
        for words, font, down in (
            (self._won, theme.CHAPTER_WON, -10),
            (self._to_come, theme.CHAPTER_TO_COME, 13),
        ):
            canvas.text(words, Point(x, y + down), self._type.fitted(words, font, rect.width - 80))


def cost_of_leaving(streak: Streak) -> str:
    """A sentence, or nothing if the attempt can be left for free."""
    if not streak.is_at_stake:
        return ""
    if streak.shields:
        return f"Giving up spends a shield, to keep your win streak of {streak.wins}."
    return f"Giving up ends your win streak of {streak.wins}."


def head_start_in_words(head_start: HeadStart) -> str:
    gifts = [special.replace("_", " ") for special in dict.fromkeys(head_start.specials)]
    gifts += [f"{head_start.extra_moves} extra moves"] * bool(head_start.extra_moves)
    return f"Head start: {', '.join(gifts)}" if gifts else ""
