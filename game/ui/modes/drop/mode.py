"""Drop's scene: its bezel, its voice and its words."""

from game.rules.drop.mode import COLUMNS, ROWS, Column, DropState
from game.rules.merge.recording import Placed
from game.rules.notation import Cell
from game.ui.boards.grid import Grid
from game.ui.boards.merge.fanfare import Voice
from game.ui.boards.merge.phases import Phase
from game.ui.boards.playback import Playback
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.look.night_sky import draw_fixed_stars, draw_nebulae
from game.ui.modes.drop.board import Dropping, DropView
from game.ui.modes.drop.lessons import LESSONS
from game.ui.play.merge.layout import Plan
from game.ui.play.merge.scene import MergeScene

_BEZEL, _RADIUS = 8, 22


class DropScene(MergeScene[DropState, Column]):
    lessons = LESSONS
    plan = Plan(COLUMNS, ROWS + 1, frame=_BEZEL, extra_buttons=1, has_large_score=False)
    voice = Voice(landing="thud", merge="chime-", ending="drop-over")

    def make_view(self, playback: Playback[Phase]) -> DropView:
        return DropView(self.kit, playback, self.choose)

    def place_board(self, board: Rect, cell: float) -> None:
        self.view.set_grid(Grid(board.x, board.y + cell, cell, COLUMNS, ROWS))

    def draw_setting(self, canvas: Canvas) -> None:
        frame, well = self.view.rect.inset(-_BEZEL), self.view.grid.rect
        with canvas.soft():
            canvas.fill(self.rect, theme.DROP_SKY)
            draw_nebulae(canvas, self.rect, 0.6)
            canvas.shadow(frame, theme.DROP_BEZEL_GLOW, _RADIUS, blur=24)
        draw_fixed_stars(canvas, self.rect, 0.6)
        canvas.fill(frame, theme.DROP_WELL, _RADIUS)
        canvas.stroke(frame, theme.DROP_BEZEL, _RADIUS, 5)
        canvas.stroke(frame.inset(1.5), theme.DROP_BEZEL_LIGHT, _RADIUS - 1.5, 1)
        for number, lane in enumerate(well.columns(COLUMNS, 0)):
            canvas.fill(lane.inset(2, 0), theme.DROP_LANES[number % 2], 10)
            canvas.fill(lane.inset(8, 0).band(-1, 2), theme.DROP_BRIM, 1)

    def choose(self, cell: Cell) -> None:
        """A hasty second tap must not end the game before the red cross has been seen."""
        if not (self.view.is_busy and Cell(0, cell.column) in self.position.board.gems):
            super().choose(cell)

    def in_hand(self) -> int:
        return self.position.current

    def prompt(self) -> str:
        if any(cell.row == 0 for cell in self.position.board.gems):
            return "A full column ends the game"
        return "Two alike make the next gem" if self.state.moves else "Tap a column to drop the gem"

    def outlook(self) -> list[str]:
        full = sorted(cell.column for cell in self.position.board.gems if cell.row == 0)
        return [*super().outlook(), *(f"Column {Column(number)} is full" for number in full)]

    def move_for(self, cell: Cell) -> Column:
        return Column(cell.column)

    def cell_for(self, move: Column) -> Cell:
        return Cell(ROWS // 2, move.number)

    def arrive(self, step: Placed) -> Phase:
        return Dropping(step)
