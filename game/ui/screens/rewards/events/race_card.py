"""The weekend race: how it stands, the track, and the prize that waits over the finish."""

from collections.abc import Callable

from game.messages import _, ngettext
from game.progress.rewards.dates import FRIDAY
from game.progress.rewards.race import FINISH, MEDALS, Race, ordinal
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.screens.rewards.events.course import HEIGHT
from game.ui.screens.rewards.events.event_card import timing
from game.ui.screens.rewards.events.runners import standings
from game.ui.screens.rewards.events.track import RaceTrack
from game.ui.screens.rewards.items import draw_bundle
from game.ui.screens.rewards.ornaments import Chip, draw_chip, draw_shine
from game.ui.screens.rewards.showcase import Showcase, meadow, padlocked, spotlit
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_SKY, _PRIZE = 84, 104
_MEADOW, _BEHIND_PADLOCK = meadow(0.29), spotlit(fade(0x8A48E0, 0x34187C), 0.25)
_LOW_SCALE = 0.68


class RaceDay(Widget):
    is_low = False

    def __init__(self, kit: Kit, claim: Callable[[], None]) -> None:
        super().__init__()
        self.track, self._claim = RaceTrack(kit), Button(kit, "", claim, look=theme.CLAIM_BUTTON)
        self.children = (self._claim, self.track)

    def show(self, race: Race, sunday: int) -> None:
        self._race, self._claim.is_visible = race, race.is_claimable
        self._claim.name = _("Claim trophy") if race.place <= len(MEDALS) else _("Claim prize")
        if race.is_unlocked:
            self.track.is_live = race.is_on and not race.is_frozen and not race.is_claimed
            before = standings(sunday, max(0, race.steps - 1))
            self.track.show(before, standings(sunday, race.steps))

    def height_for(self, width: float) -> float:
        return (_SKY + HEIGHT) * self._scale

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._claim.place(Rect.around(self._news.centre, min(self._news.width, 210), 54))
        self.track.place(rect.band(_SKY * self._scale, rect.height - _SKY * self._scale))

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self._race), self._draw)
        super().draw(canvas)

    @property
    def _scale(self) -> float:
        return _LOW_SCALE if self.is_low else 1

    @property
    def _news(self) -> Rect:
        return Rect(self.rect.x + 10, self.rect.y + 2, self.rect.width - _PRIZE - 20, 54)

    def _draw(self, canvas: Canvas) -> None:
        with canvas.group(Point(self.rect.right, self.rect.y), self._scale):
            self._draw_prize(canvas)
        if not self._race.is_claimable:
            draw_chip(canvas, self._news.band(8, 36), Chip(_headline(self._race), ""))

    def _draw_prize(self, canvas: Canvas) -> None:
        race, x, foot = self._race, self.rect.right - _PRIZE / 2 - 4, self.rect.y + _SKY - 8
        draw_shine(canvas, Point(x, foot - 40), 116)
        canvas.stamp("stand/pink", x, foot, 96, 44)
        place = race.place if race.is_finished else 1
        if place <= len(MEDALS):
            canvas.stamp(f"trophy/{MEDALS[place - 1]}", x, foot - 42, 88)
            draw_bundle(
                canvas, race.reward, Rect(x - 52, foot - 32, 42 * len(race.reward.contents), 42)
            )
        else:
            draw_bundle(canvas, race.reward, Rect.around(Point(x, foot - 32), 96, 62))
        if race.is_claimed:
            canvas.stamp("showcase/stamp", x + 28, foot - 10, 42)


def race_card(race: Race, day: RaceDay) -> Widget:
    title, level = _("Weekend race"), UNLOCK_LEVELS["race"] - 1
    if not race.is_unlocked:
        note = _("Win level {level} to race five bots, Friday to Sunday.", level=level)
        return Showcase(title, _BEHIND_PADLOCK, padlocked("trophy/gold", level), note)
    return Showcase(title, _MEADOW, day, _explanation(race), _when(race))


def _when(race: Race) -> Chip:
    if race.is_claimed:
        return Chip(_("Next race on Friday"))
    if race.is_finished:
        # Translators: {place} is like "2nd".
        return Chip(_("You finished {place}", place=ordinal(race.place)), "feature/events")
    return Chip(timing(race, FRIDAY))


def _headline(race: Race) -> str:
    if race.is_finished:
        return _("You finished {place}", place=ordinal(race.place))
    if not race.steps:
        return _("Win {total} different levels", total=FINISH)
    return ngettext("Win {count} more level", "Win {count} more levels", FINISH - race.steps)


def _explanation(race: Race) -> str:
    prize = bundle_in_words(race.reward)
    if race.is_claimed:
        return _("Prize claimed. The next race starts on Friday.")
    if race.is_finished:
        return _("Your prize: {prize}.", prize=prize)
    if race.is_frozen:
        return _("Wins do not count while the race is paused.")
    if not race.steps:
        return _(
            "Win {total} different levels. The bots move only when you win. "
            "The first three take a trophy and a prize: {prize}.",
            total=FINISH,
            prize=prize,
        )
    return ngettext(
        "You are {place}. Win {count} more level: the first three take a trophy.",
        "You are {place}. Win {count} more different levels: the first three take a trophy.",
        FINISH - race.steps,
        place=ordinal(race.place),
    )
