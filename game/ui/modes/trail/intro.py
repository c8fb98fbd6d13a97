"""Opens a new attempt: with the level's lesson the first time, and with its goals after that."""

from game.messages import translated
from game.progress.trail.session import TrailSession
from game.progress.trail.standing import stars_on
from game.rules.candy.advice import preview, worth
from game.rules.candy.obstacles.hole import Hole
from game.rules.match3.swaps import Swap, legal_swaps, naturally
from game.rules.trail.advice import finishing_swap
from game.rules.trail.level import Level
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import ease_in, overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.modes.trail.goals import Goals, goals_in_words
from game.ui.modes.trail.lesson_card import LessonCard
from game.ui.play.candy.layout import CandyLayout
from game.ui.play.state_machine import Play
from game.ui.widgets.text import Paragraph

OPENING_CARD_TIME = 2.2
# The levels whose lessons are moves to make.
_LAST_GUIDED_LEVEL = 7
# Those whose lessons leave the jelly undimmed.
_JELLY_LESSONS = (8, 16)
_WIDTH, _PADDING = 330, 14


class Intro:
    def __init__(self, play: Play, session: TrailSession) -> None:
        self._play, self._session, self._saves = play, session, play.services.saves
        self.lesson = LessonCard(play.kit)
        self._goals = GoalsCard(play.kit, play.position.level)
        self._board, self._mark = Rect(), ""

    def place(self, places: CandyLayout) -> None:
        self._board, self.lesson.buttons = places.grid.rect, places.controls.middle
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
            self.lesson.teach(translated(level.lesson), level.ring, is_about_jelly)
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


class GoalsCard:
    """It slides across a new board, and never holds up a move."""

    def __init__(self, kit: Kit, level: Level) -> None:
        self._kit = kit
        self._name = translated(level.name)
        self._goals = Goals(kit, level.goals)
        self._words = Paragraph(kit, goals_in_words(level.goals), theme.CANDY.body)
        self._rect = Rect()
        self.passage = Animation(kit.clock, OPENING_CARD_TIME)

    def place(self, centre: Point, room: float) -> None:
        width = min(_WIDTH, room)
        words = self._words.height_for(width - 2 * _PADDING)
        self._rect = Rect.around(centre, width, 44 + 66 + words + _PADDING)
        inside = self._rect.inset(_PADDING, 0)
        self._goals.place(inside.band(42, 66))
        self._words.place(inside.band(108, words))

    def draw(self, canvas: Canvas) -> None:
        t, rect = self.passage.progress, self._rect
        if t == 1:
            return
        coming, going = part(t, 0.08, 0.26), part(t, 0.86, 1)
        across = self._kit.motion(rect.width * (overshoot(coming) - 1 + ease_in(going)))
        with canvas.group(rect.centre, alpha=min(1, 3 * coming) - going, across=across):
            canvas.surface(rect, theme.CANDY.dialog)
            at = Point(rect.centre.x, rect.y + 28)
            canvas.text(self._name, at, theme.CARD_TITLE, room=rect.width - 2 * _PADDING)
            self._goals.draw(canvas)
            self._words.draw(canvas)
