"""Gem 11's scene: its two boards in the void, its voice and its words."""

from collections.abc import Sequence
from functools import partial

from game.rules.gem11.mode import SHAPES, Gem11State
from game.rules.notation import Cell
from game.ui.boards.grid import Grid, Lattice
from game.ui.boards.merge.fanfare import Voice
from game.ui.boards.merge.phases import Phase
from game.ui.boards.playback import Playback
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.dialogs.settings import open_settings
from game.ui.look import theme
from game.ui.modes.gem11 import hex_grid as honeycomb
from game.ui.modes.gem11.board import Gem11View
from game.ui.modes.gem11.lessons import LESSONS
from game.ui.play.merge.layout import Plan
from game.ui.play.merge.scene import MergeScene
from game.ui.shell.links import Link
from game.ui.widgets.button import Button

_SIDE = len(SHAPES["square"])
_HEXAGON_PLAN = Plan(honeycomb.ACROSS, honeycomb.DOWN, 4, extra_buttons=3, has_large_score=True)
_SQUARE_PLAN = _HEXAGON_PLAN._replace(across=_SIDE, down=_SIDE, frame=12)
# The board's thickness, as a share of a cell.
_DEPTH = 0.16
# The rule, the aim, and then the tip that stays.
_EARLY_PROMPTS = (
    "Equal neighbours merge and go up",
    "Keep merging to make Gem 11",
    "Hold a slot to preview",
)
_MOVES_A_PROMPT = 6


class Gem11Scene(MergeScene[Gem11State, Cell]):
    lessons = LESSONS
    voice = Voice(landing="clack", merge="glass-", ending="drone", chain="arpeggio")
    view: Gem11View

    def make_view(self, playback: Playback[Phase]) -> Gem11View:
        self.plan = _HEXAGON_PLAN if self._is_hexagon else _SQUARE_PLAN
        return Gem11View(self.kit, self._lattice(Rect(), 1), playback, self.choose)

    def make_buttons(self) -> Sequence[Button]:
        other = "square" if self._is_hexagon else "hexagon"
        switch = partial(self.services.stage.go, Link(self.board_mode, other, self.link.seed))
        settings, look = partial(open_settings, self.services), theme.GLASS_BUTTON
        return (
            Button(self.kit, f"{other.capitalize()} board", switch, other, look),
            Button(self.kit, "Settings", settings, "settings", look),
        )

    def place_board(self, board: Rect, cell: float) -> None:
        self.view.set_grid(self._lattice(board, cell))

    def draw_setting(self, canvas: Canvas) -> None:
        board, grid = self.view.rect, self.view.grid
        floor, width = board.bottom + grid.size * 0.35, board.width
        with canvas.soft():
            canvas.fill(self.rect, theme.VOID)
            # A lamp behind the board rims it, and throws a pool of light on the nothing below.
            canvas.sprite("glow/blue", *board.centre, width * 2.3, alpha=0.6)
            canvas.sprite("glow/purple", board.centre.x, floor, width * 1.5, grid.size * 1.6, 0.5)
        for depth, alpha in ((_DEPTH, 0.55), (_DEPTH / 2, 0.8), (0, 1)):
            with canvas.group(board.centre, down=grid.size * depth):
                for cell in (cell for line in grid.lines() for cell in line):
                    self.view.draw_slot(canvas, cell, alpha=alpha)

    def in_hand(self) -> int:
        return self.position.next

    def prompt(self) -> str:
        if not self.state.moves:
            return "Place the Next gem beside its twin"
        if self.position.has_won:
            return "Gem 11 made. Play on!"
        return _EARLY_PROMPTS[min(self.state.moves // _MOVES_A_PROMPT, len(_EARLY_PROMPTS) - 1)]

    def move_for(self, cell: Cell) -> Cell:
        return cell

    def cell_for(self, move: Cell) -> Cell:
        return move

    def is_win(self, before: Gem11State, after: Gem11State) -> bool:
        return after.has_won and not before.has_won

    @property
    def _is_hexagon(self) -> bool:
        return self.position.board.shape == SHAPES["hexagon"]

    def _lattice(self, board: Rect, cell: float) -> Lattice:
        if self._is_hexagon:
            return honeycomb.Honeycomb(board.centre, cell)
        return Grid(board.x, board.y, cell, _SIDE, _SIDE)
