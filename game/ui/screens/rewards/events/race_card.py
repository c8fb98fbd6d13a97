"""The weekend race: how it stands, the track, and the prize to claim at the finish."""

from collections.abc import Callable

from game.messages import _, ngettext
from game.progress.rewards.dates import FRIDAY
from game.progress.rewards.race import FINISH, MEDALS, Race, ordinal
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.ui.core.geometry import Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.cards import GAP, VBox
from game.ui.screens.rewards.events.event_card import EventHeader, timing
from game.ui.screens.rewards.events.runners import standings
from game.ui.screens.rewards.events.track import RaceTrack
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph

# From this width the words stand beside the track, which then fits a phone on its side.
_WIDE, _WORDS_SHARE, _LANE_SHARE = 500, 0.42, 0.058


class RaceCard(VBox):
    def __init__(self, kit: Kit, claim: Callable[[], None]) -> None:
        self.track, self._summary = RaceTrack(kit), VBox()
        super().__init__(self._summary, self.track)
        self._words = Paragraph(kit, "", theme.PRIZE_NOTE)
        self._claim = Button(kit, "", claim, look=theme.CLAIM_BUTTON)

    def show(self, race: Race, sunday: int) -> None:
        is_live = race.is_unlocked and race.is_on and not race.is_frozen and not race.is_claimed
        self._claim.is_visible, self._words.text = race.is_claimable, _explanation(race)
        self._claim.name = _("Claim trophy") if race.place <= len(MEDALS) else _("Claim prize")
        header = EventHeader("feature/events", _("Weekend race"), _when(race), is_live)
        self._summary.children = (header, self._words, self._claim)
        self.track.is_visible, self.track.is_live = race.is_unlocked, is_live
        if race.is_unlocked:
            before = standings(sunday, max(0, race.steps - 1))
            self.track.show(before, standings(sunday, race.steps))

    def height_for(self, width: float) -> float:
        if not self._is_side_by_side(width):
            return super().height_for(width)
        track = self.track.height_with(lane=width * _LANE_SHARE)
        return max(self._summary.height_for(width * _WORDS_SHARE - GAP), track)

    def place(self, rect: Rect) -> None:
        if self._is_side_by_side(rect.width):
            self.rect, words = rect, rect.width * _WORDS_SHARE
            self._summary.place(rect._replace(width=words - GAP))
            self.track.place(rect._replace(x=rect.x + words, width=rect.width - words))
        else:
            super().place(rect)

    def _is_side_by_side(self, width: float) -> bool:
        return width >= _WIDE and self.track.is_visible


def _when(race: Race) -> str:
    if not race.is_unlocked:
        return _("Locked")
    if race.is_finished:
        return _("You finished {place}", place=ordinal(race.place))
    return timing(race, FRIDAY)


def _explanation(race: Race) -> str:
    prize, level = bundle_in_words(race.reward), UNLOCK_LEVELS["race"] - 1
    if not race.is_unlocked:
        return _("Win level {level} to race five bots, Friday to Sunday.", level=level)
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
