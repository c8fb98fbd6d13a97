"""The weekend race: how it stands, the track, and the prize to claim at the finish."""

from collections.abc import Callable

from game.progress.rewards.race import FINISH, MEDALS, Race
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.events.parts import GAP, Headline, Stack, timing
from game.ui.screens.rewards.events.standings import ordinal, standings
from game.ui.screens.rewards.events.track import Track
from game.ui.screens.rewards.items import bundle_in_words
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_TITLE = "Weekend race"
# From this width the words stand beside the track, which then fits a phone on its side.
_WIDE, _WORDS_SHARE, _LANE_SHARE = 500, 0.42, 0.058


class RaceCard(Widget):
    def __init__(self, kit: Kit, claim: Callable[[], None]) -> None:
        super().__init__()
        self.track = Track(kit)
        self._headline = Headline(kit)
        self._words = Paragraph(kit, "", theme.PRIZE_NOTE)
        self._claim = Button(kit, "Claim", claim, look=theme.CLAIM_BUTTON)
        self._summary = Stack(self._headline, self._words, self._claim)
        self.children = (self._summary, self.track)

    def show(self, race: Race, sunday: int, how_to_unlock: str) -> None:
        self._claim.is_visible = race.is_claimable
        self._claim.name = "Claim trophy" if race.place <= len(MEDALS) else "Claim prize"
        self.track.is_visible = race.is_unlocked
        if not race.is_unlocked:
            self._headline.show("feature/events", _TITLE, "Locked")
            self._words.text = f"{how_to_unlock} to race five bots, Friday to Sunday."
            return
        self.track.is_live = race.is_on and not race.is_frozen and not race.is_claimed
        self._headline.show("feature/events", _TITLE, _when(race), self.track.is_live)
        self._words.text = _explanation(race)
        self.track.show(standings(sunday, max(0, race.steps - 1)), standings(sunday, race.steps))

    def height_for(self, width: float) -> float:
        if not self._is_side_by_side(width):
            return sum(part.height_for(width) + GAP for part in self.shown()) - GAP
        words = width * _WORDS_SHARE
        track = self.track.height_with(lane=width * _LANE_SHARE)
        return max(self._summary.height_for(words - GAP), track)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        if self._is_side_by_side(rect.width):
            words = rect.width * _WORDS_SHARE
            self._summary.place(rect._replace(width=words - GAP))
            self.track.place(rect._replace(x=rect.x + words, width=rect.width - words))
        else:
            top = self._summary.height_for(rect.width)
            self._summary.place(rect.band(0, top))
            self.track.place(rect.band(top + GAP, rect.height - top - GAP))

    def _is_side_by_side(self, width: float) -> bool:
        return width >= _WIDE and self.track.is_visible


def _when(race: Race) -> str:
    if race.is_finished:
        return f"You finished {ordinal(race.place)}"
    return timing(race.days_until, race.days_left, "Friday", race.is_frozen)


def _explanation(race: Race) -> str:
    prize = bundle_in_words(race.reward)
    if race.is_claimed:
        return "Prize claimed. The next race starts on Friday."
    if race.is_finished:
        return f"Your prize: {prize}."
    if race.is_frozen:
        return "Wins do not count while the race is paused."
    if not race.steps:
        return (
            f"Win {FINISH} different levels. The bots move only when you win. "
            f"The first three take a trophy and a prize: {prize}."
        )
    left = FINISH - race.steps
    levels = "1 more level" if left == 1 else f"{left} more different levels"
    return f"You are {ordinal(race.place)}. Win {levels}: the first three take a trophy."
