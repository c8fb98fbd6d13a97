"""Opens a new attempt: with the level's lesson the first time, and with its goals after that."""

from game.messages import _
from game.progress.trail.session import TrailSession
from game.progress.trail.standing import stars_on
from game.rules.candy.advice import preview, worth
from game.rules.candy.obstacles.hole import Hole
from game.rules.match3.swaps import Swap, legal_swaps, naturally
from game.rules.trail.advice import finishing_swap
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.modes.trail.goals_card import GoalsCard
from game.ui.modes.trail.lesson_card import LessonCard
from game.ui.play.candy.layout import Layout
from game.ui.play.state_machine import Play

# The levels whose lessons are moves to make.
_LAST_GUIDED_LEVEL = 7
# Those whose lessons leave the jelly undimmed.
_JELLY_LESSONS = (8, 16)


class Intro:
    def __init__(self, play: Play, session: TrailSession) -> None:
        self._play, self._session, self._saves = play, session, play.services.saves
        self.lesson = LessonCard(play.kit)
        self._goals = GoalsCard(play.kit, play.position.level)
        self._board, self._mark = Rect(), ""

    def place(self, places: Layout) -> None:
        self._board, self.lesson.buttons = places.grid.rect, places.tray
        self.lesson.place(places.aside)
        self._goals.place(self._board.centre, self._play.scene.rect.width - 32)

    def begin(self) -> None:
        """A lesson that was still showing for another attempt does not count as seen."""
        level, self._mark = self._play.position.level, f"lesson/{self._play.position.number}"
        self._goals = GoalsCard(self._play.kit, level)
        self._goals.place(self._board.centre, self._play.scene.rect.width - 32)
        self.lesson.dismiss()
        if not self._session.is_untouched or self._play.context.is_watched:
            return
        if level.lesson and self._mark not in self._saves.profile.marks:
            is_about_jelly = self._play.position.number in _JELLY_LESSONS
            self.lesson.teach(_(level.lesson), level.ring, is_about_jelly)
        else:
            self._goals.passage.start()

    def dismiss(self) -> bool:
        """Whether there was a lesson to dismiss."""
        self._goals.passage.finish()
        if was_showing := self.lesson.is_visible:
            self.lesson.dismiss()
            self._saves.update(lambda profile: profile.with_mark(self._mark))
        return was_showing

    def points_the_way(self) -> bool:
        """Whether a hand should show the first move."""
        attempt = self._play.position
        is_first_go = not (attempt.moves or stars_on(self._saves.profile, attempt.number))
        return is_first_go and attempt.number <= _LAST_GUIDED_LEVEL

    def move_in_lesson(self) -> Swap | None:
        attempt = self._play.position
        board, ring = attempt.board, attempt.level.ring
        ringed = [swap for swap in legal_swaps(board) if all(cell in ring for cell in swap)]
        if not (ringed and self.points_the_way()) or finishing_swap(attempt):
            return None
        return naturally(board, max(ringed, key=lambda swap: worth(preview(board, swap))))

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        board = self._play.position.board
        cells = (cell for cell, piece in board.pieces.items() if not isinstance(piece, Hole))
        self.lesson.draw_over(canvas, grid, cells, board.jelly)
        self._goals.draw(canvas)
