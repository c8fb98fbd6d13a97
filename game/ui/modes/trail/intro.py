"""Greets a new attempt: with the level's lesson the first time, and with its goals after that."""

from game.progress.trail.standing import stars_on
from game.rules.candy.advice import preview, worth
from game.rules.candy.obstacles.hole import Hole
from game.rules.match3.board import Board
from game.rules.match3.swaps import Swap, legal_swaps, naturally
from game.rules.trail.advice import finishing_swap
from game.rules.trail.level import Level
from game.rules.trail.state import Attempt
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.modes.trail.goals_card import OpeningCard
from game.ui.modes.trail.lesson_card import LessonCard
from game.ui.play.candy.layout import Layout
from game.ui.shell.services import Services

# The levels whose lessons are moves to make.
_LAST_GUIDED_LEVEL = 7


class Greeter:
    def __init__(self, services: Services, level: Level) -> None:
        self._kit = services.kit
        self._saves = services.saves
        self.lesson = LessonCard(self._kit)
        self._opening = OpeningCard(self._kit, level)
        self._board, self._screen = Rect(), Rect()
        self._mark = ""

    def place(self, places: Layout, screen: Rect) -> None:
        self._board, self._screen = places.grid.rect, screen
        self.lesson.buttons = places.tray
        self.lesson.place(places.aside)
        self._opening.place(self._board.centre, screen.width - 32)

    def greet(self, attempt: Attempt) -> None:
        level, self._mark = attempt.level, f"lesson/{attempt.number}"
        if level.lesson and self._mark not in self._saves.profile.marks:
            self.lesson.teach(level.lesson, level.ring)
        else:
            self._opening = OpeningCard(self._kit, level)
            self._opening.place(self._board.centre, self._screen.width - 32)
            self._opening.passage.start()

    def withdraw(self) -> None:
        """The attempt that was greeted has gone. Its lesson does not count as seen."""
        self._opening.passage.finish()
        self.lesson.dismiss()

    def dismiss(self) -> bool:
        """Whether there was a lesson to dismiss."""
        self._opening.passage.finish()
        if not self.lesson.is_visible:
            return False
        self.lesson.dismiss()
        self._saves.update(lambda profile: profile.with_mark(self._mark))
        return True

    def points_the_way(self, attempt: Attempt) -> bool:
        """Whether a hand should show the first move."""
        is_first_go = not (attempt.moves or stars_on(self._saves.profile, attempt.number))
        return is_first_go and attempt.number <= _LAST_GUIDED_LEVEL

    def move_in_lesson(self, attempt: Attempt) -> Swap | None:
        board, ring = attempt.board, attempt.level.ring
        ringed = [swap for swap in legal_swaps(board) if all(cell in ring for cell in swap)]
        if not (ringed and self.points_the_way(attempt)) or finishing_swap(attempt):
            return None
        return naturally(board, max(ringed, key=lambda swap: worth(preview(board, swap))))

    def draw(self, canvas: Canvas, grid: Grid, board: Board) -> None:
        cells = (cell for cell, piece in board.pieces.items() if not isinstance(piece, Hole))
        self.lesson.draw_over(canvas, grid, cells, board.jelly)
        self._opening.draw(canvas)
