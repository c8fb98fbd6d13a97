"""Opens a new attempt with a lesson, or else with its goals, and teaches whatever else is new."""

from collections.abc import Collection, Sequence
from typing import Any

from game.levels.features import features_of
from game.messages import _, translated
from game.progress.trail.lessons import known_to, missed_by, taught_by, with_taught
from game.progress.trail.session import TrailSession
from game.progress.trail.standing import stars_on
from game.rules.candy.advice import preview, worth
from game.rules.candy.specials.combinations import combination_of
from game.rules.match3.swaps import Swap, legal_swaps, naturally
from game.rules.mode import Event
from game.rules.trail.advice import finishing_swap
from game.rules.trail.level import CUSTOM
from game.rules.trail.state import Attempt
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.modes.trail.booster_guide import BoosterGuide
from game.ui.modes.trail.first_meeting import first_meeting
from game.ui.modes.trail.goals_card import GoalsCard
from game.ui.modes.trail.lesson_card import LessonCard, LessonContent
from game.ui.play.candy.companion import Companion
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.candy.rulebook import things_on
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play

# From one lesson to the next, unless the player has begun a move.
_BETWEEN_LESSONS = 0.7


def things_in(attempt: Attempt) -> set[str]:
    """Those that are on its board, were there at first, or may arrive."""
    level = attempt.level
    return features_of(level) | things_on(level.layout.board) | things_on(attempt.board)


class Intro(Listener):
    def __init__(
        self,
        play: Play,
        session: TrailSession,
        board: MatchBoard,
        guide: BoosterGuide,
        companion: Companion,
    ) -> None:
        self._play, self._session, self._saves = play, session, play.services.saves
        self._board, self._guide, self._companion = board, guide, companion
        self.lesson = LessonCard(play.kit, companion)
        self._goals = GoalsCard(play.kit, play.position.level)
        # What this level may show that the player has passed the lesson for, and never seen.
        self._unmet: set[str] = set()
        self._shown: set[str] = set()
        # The last lesson, until a move follows it.
        self._to_try: LessonContent | None = None

    @property
    def words(self) -> str:
        """Of the lesson that is showing, if one is."""
        if self._guide.is_showing:
            return self._guide.card.words.text
        return self.lesson.teaching.words if self.lesson.is_visible else ""

    def place(self, places: CandyLayout) -> None:
        self.lesson.find_place()
        self._guide.card.find_place()
        self._goals.place(places.grid.rect.centre, self._play.scene.rect.width - 32)

    def begin(self) -> None:
        """A lesson that was still showing for another attempt does not count as seen."""
        attempt, profile = self._play.position, self._saves.profile
        self._goals = GoalsCard(self._play.kit, attempt.level)
        self._goals.place(self._board.rect.centre, self._play.scene.rect.width - 32)
        self.lesson.dismiss()
        self._unmet, self._to_try = set(), None
        if self._play.context.is_watched:
            return
        if attempt.number == CUSTOM:
            # A friend may be far from the levels that teach these. The maker put them there.
            self._unmet = things_in(attempt) if self._play.context.target else set()
        elif missed := missed_by(profile):
            self._unmet = missed & things_in(attempt)
        if self._session.is_untouched and not (
            self._teach(self._own_lesson()) or self._guide.begin() or self._teach_next()
        ):
            self._goals.passage.start()

    def dismiss(self) -> bool:
        """Whether there was a lesson to dismiss."""
        self._goals.passage.finish()
        if was_showing := self.lesson.is_visible:
            self.lesson.dismiss()
            self._learn(self.lesson.teaching.things)
            self._play.kit.clock.after(_BETWEEN_LESSONS, self._follow_on)
        return was_showing

    def points_the_way(self) -> bool:
        """Whether a hand should show the next move."""
        return self._guide.has_set_up or self._is_own_lesson_fresh() or bool(self._ringed_swaps())

    def move_in_lesson(self) -> Swap | None:
        attempt = self._play.position
        if not (ringed := self._ringed_swaps()) or finishing_swap(attempt):
            return None
        best = max(ringed, key=lambda swap: worth(preview(attempt.board, swap)))
        return naturally(attempt.board, best)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        self._to_try = None

    def on_rest(self) -> None:
        if self._teach_next():
            self._play.kit.announcer.say(self.words)

    def on_state(self, state: State) -> None:
        if state is not State.READY:
            self._play.kit.clock.cancel(self._follow_on)

    def update(self) -> None:
        """A lesson's card says what the status line would, and the mascot is its speaker."""
        companion, is_teaching = self._companion, bool(self.words)
        self._play.status.is_visible, companion.is_teaching = not is_teaching, is_teaching
        visit = self._guide.card.spot.visit if self._guide.is_showing else self.lesson.visit
        companion.visit = visit if is_teaching else None
        companion.is_away = self._goals.passage.progress < 1

    def draw_over_board(self, canvas: Canvas) -> None:
        self.lesson.draw_over(canvas, self._board)
        self._goals.draw(canvas)

    def _known(self) -> set[str]:
        return known_to(self._saves.profile) | self._shown

    def _learn(self, things: Collection[str]) -> None:
        """A player's level leaves the campaign's lessons still to come."""
        if self._play.position.number == CUSTOM:
            self._shown.update(things)
        else:
            self._saves.update(lambda profile: with_taught(profile, things))

    def _own_lesson(self) -> LessonContent | None:
        attempt = self._play.position
        things = taught_by(attempt.number, attempt.board.terrain.slides)
        if not attempt.level.lesson or things <= self._known():
            return None
        # Translators: Sprig is the mascot, a gummy bunny.
        greeting = _("Hi, I'm Sprig!") if attempt.number == 1 else ""
        words = (
            attempt.level.lesson if attempt.number == CUSTOM else translated(attempt.level.lesson)
        )
        return LessonContent(things, words, attempt.level.ring, greeting=greeting)

    def _teach(self, teaching: LessonContent | None) -> bool:
        if teaching:
            self.lesson.teach(teaching)
            self._to_try = teaching
        return teaching is not None

    def _teach_next(self) -> bool:
        if not self._unmet or self.words or self._play.is_over:
            return False
        self._unmet -= self._known()
        return self._teach(first_meeting(self._play.position.board, self._unmet))

    def _follow_on(self) -> None:
        is_idle = self._play.state is State.READY and not self._board.selected
        if self._unmet and is_idle and not (self._board.depth.target or self._board.on_aim):
            self.on_rest()
            self._play.show_prompt()
            self._play.await_move()

    def _is_own_lesson_fresh(self) -> bool:
        """The hand outlasts the card, and a restart, until the level has been won."""
        attempt = self._play.position
        is_new = self._to_try or not stars_on(self._saves.profile, attempt.number)
        return bool(attempt.level.lesson and self._session.is_untouched and is_new)

    def _ringed_swaps(self) -> list[Swap]:
        """Those within the level's own ring, or plain matches that hit a first meeting's."""
        board, teaching = self._play.position.board, self._to_try
        if teaching and teaching.draw_picture:
            # A pair that combines is no plain match, and may set off every special on the board.
            swaps = (swap for swap in legal_swaps(board) if not combination_of(board, swap))
            waves = {swap: preview(board, swap) for swap in swaps}
            plain = {swap: set(wave.hit) for swap, wave in waves.items() if not wave.strikes}
            return [swap for swap, hit in plain.items() if not hit.isdisjoint(teaching.ring)]
        if not self._is_own_lesson_fresh():
            return []
        ring = set(self._play.position.level.ring)
        return [swap for swap in legal_swaps(board) if ring.issuperset(swap)]
