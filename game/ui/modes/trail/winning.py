"""The panel for a level won: its stars, and all else that it brought."""

from functools import partial

from game.levels.chapters import CHAPTER_LENGTH, CHAPTER_NAMES, LEVEL_COUNT, chapter_of
from game.messages import _, in_turn, pgettext
from game.progress.rewards.features import Feature, features
from game.progress.rewards.summary import MOST_LINES
from game.progress.rewards.uncounted import REASONS
from game.progress.trail.news import News
from game.progress.trail.session import TrailSession
from game.rules.trail.state import Attempt
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Face, Font, Surface, fade
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.modes.trail.invitation import ROYAL, invitation
from game.ui.modes.trail.navigation import go_on_to
from game.ui.modes.trail.news_list import news_list
from game.ui.modes.trail.stars import Stars
from game.ui.play.end_panel import Ending
from game.ui.play.state_machine import Play
from game.ui.shell.links import ENDING, MAP, Link
from game.ui.shell.registry import SCREENS
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Row, Trio
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_CHAPTER_PLAQUE = Surface(fade(0x7A2BC4, 0x45107A), fade(0xFFF0A0, 0xFFB81F), 20, 3)
_CHAPTER_WON = Font(Face.DISPLAY, 21, theme.YELLOW)
_CHAPTER_TO_COME = Font(Face.BODY, 14, theme.WHITE)
# The heights of screen below which a crowded panel has smaller stars, and then fewer rows.
_SHORT, _FLAT = 600, 360


def map_button(services: Services) -> Button:
    # Translators: A button to the map of levels. Up to 8 letters.
    return Button(services.kit, _("Map"), partial(services.stage.go, MAP), "flag")


def win_ending(play: Play, session: TrailSession) -> Ending:
    services, kit, attempt, news = play.services, play.kit, session.game.state, session.news
    ends_chapter = attempt.number % CHAPTER_LENGTH == 0 and not session.is_practice
    is_crowded, height = bool(news.lines or news.uncounted or ends_chapter), play.scene.rect.height
    is_tight, is_flat = is_crowded and height < _SHORT, is_crowded and height < _FLAT
    stars = Stars(kit, attempt.stars, 62 if is_tight else 92 if is_crowded else 104)
    ends_trail = ends_chapter and attempt.number == LEVEL_COUNT
    plaque = [_plaque(attempt.number, is_tight)] if ends_chapter and not is_flat else []
    verdict = Paragraph(kit, _verdict(attempt, session.is_practice), theme.CANDY.body)
    # In two columns, the plaque would otherwise cost a line.
    verdict.is_wide = not ends_chapter
    reasons = [Paragraph(kit, _(REASONS[one]), theme.CARD_WARNING) for one in news.uncounted]
    onward = partial(go_on_to, services, attempt.number + 1)
    has_next = not session.is_practice
    lead = Button(
        kit, pgettext("go to the next level", "Next"), onward, "play", theme.PRIMARY_BUTTON
    )
    if ends_trail:
        celebrate = partial(services.stage.go, ENDING)
        # Translators: A button to the finale, after the last level.
        lead = Button(kit, _("Celebrate!"), celebrate, look=theme.PRIMARY_BUTTON)
    others = (
        Button(kit, pgettext("play the level again", "Replay"), play.play_again, "restart"),
        map_button(services),
    )
    buttons = (Trio(lead, *others) if has_next else Row(*others),)

    def details() -> list[Widget]:
        reward = _reward_button(services, news)
        # The least news gives way, so that Next stays in view on a small phone.
        most = 2 if is_flat else MOST_LINES - bool(reward) - ends_chapter
        lines = news.lines[: max(1, most - 2 * len(reasons))]
        told = [news_list(lines)] if lines else []
        return [*([] if is_flat else [verdict]), *told, *reasons, *([reward] if reward else [])]

    def on_open(panel: Dialog) -> None:
        panel.focus, panel.backlight = lead if has_next else panel.focus, stars.draw_rays
        stars.award()

    return Ending(
        _("Level {level} complete!", level=attempt.number),
        [*plaque, stars],
        details=details,
        buttons=lambda: buttons,
        back=partial(services.stage.go, MAP),
        look=ROYAL if ends_trail else theme.CANDY,
        has_confetti=True,
        mood=Mood.DANCE,
        sound="victory",
        on_open=on_open,
    )


def _verdict(attempt: Attempt, is_practice: bool) -> str:
    if is_practice:
        return _("Practice earns no stars. It counts for no reward.")
    if attempt.is_relaxed:
        return _("A relaxed win earns one star.")
    if attempt.stars < len(attempt.level.stars) + 1:
        return _("The next star is at {score}.", score=attempt.level.stars[attempt.stars - 1])
    return _("Every star!")


class RewardButton(Button):
    """The way to what a win has just opened or earned."""

    def __init__(self, services: Services, feature: Feature, is_new: bool) -> None:
        visit = partial(services.stage.go, Link(screen=feature.screen))
        self._sprite = f"feature/{feature.screen}"
        title = _(SCREENS[feature.screen].title)
        super().__init__(services.kit, title, visit, look=theme.GOLD_BUTTON, sprite=self._sprite)
        ready = _("See what you built") if feature.key == "town" else _("Collect your prize")
        self.note = ready if feature.waiting or not is_new else _("New! Take a look")

    def draw(self, canvas: Canvas) -> None:
        # Its sheet loads after the level opens.
        self.icon = self._sprite if canvas.has(self._sprite) else None
        super().draw(canvas)


def _reward_button(services: Services, news: News) -> RewardButton | None:
    """None once the prize has been claimed or banked."""
    found = features(services.saves.profile, services.calendar.today())
    feature = next((one for one in found if one.key == news.leads_to), None)
    if feature and (news.is_unlocked or feature.waiting):
        return RewardButton(services, feature, is_new=news.is_unlocked)
    return None


def _plaque(level: int, is_tight: bool) -> Picture:
    return invitation(is_tight) if level == LEVEL_COUNT else _chapter_plaque(chapter_of(level))


def _chapter_plaque(chapter: int) -> Picture:
    name, following = map(_, CHAPTER_NAMES[chapter - 1 : chapter + 1])
    won = _("{chapter} complete!", chapter=name)
    to_come = _("Next chapter: {chapter}", chapter=following)

    def paint(canvas: Canvas, rect: Rect) -> None:
        (x, y), room = rect.centre, rect.width - 80
        canvas.surface(rect, _CHAPTER_PLAQUE)
        for side in (-1, 1):
            canvas.sprite("star/full", x + side * (rect.width / 2 - 22), y, 30, angle=side * 0.25)
        canvas.text(won, Point(x, y - 10), _CHAPTER_WON, room=room)
        canvas.text(to_come, Point(x, y + 13), _CHAPTER_TO_COME, room=room)

    return Picture(paint, 60, in_turn((won, to_come)), is_still=True)
