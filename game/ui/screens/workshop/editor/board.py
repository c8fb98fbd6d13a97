"""The draft's board, which is painted by a finger, the mouse or the keys."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil, dist, pi

from game.levels.draft import BELT, Draft
from game.messages import _, with_commas
from game.rules.candy.obstacles.countdown import Countdown
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.obstacles.lock import unlocked
from game.rules.candy.text import RANDOM
from game.rules.notation import Cell
from game.ui.boards.board import ARROWS, BoardWidget, CellWords
from game.ui.boards.candy.plate import draw_exits, draw_plate
from game.ui.boards.candy.skin import CandySkin, draw_fuse
from game.ui.boards.grid import Grid
from game.ui.boards.timeline import Timeline
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.easing import ease_out
from game.ui.core.geometry import Point, lerp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.style import flat
from game.ui.look import theme
from game.ui.screens.workshop.editor.preview import preview_of
from game.ui.screens.workshop.editor.swatches import CHOSEN_RIM
from game.ui.screens.workshop.pictures import MARK_SPRITES, colour_of, piece_sprites
from game.ui.widgets.control import draw_focus_ring

_FAULT, _NEXT_STEP, _RING_EDGE = flat(0xFF3B4E), flat(CHOSEN_RIM), flat(theme.WHITE)
_FLASH, _FLASH_TIME = flat(theme.WHITE, 0.55), 0.3
_ANGLES = {"S": pi / 2, "W": pi, "N": -pi / 2}
# In cells. A finger must come this near a cell's middle, so that a slanting drag skips its corners.
_REACH = 0.56

Stroke = Sequence[Cell]


class DraftBoard(BoardWidget[Grid]):
    """`on_stroke` is told of a stroke as it grows, and `on_lift` when it ends."""

    def __init__(
        self,
        kit: Kit,
        draft: Draft,
        on_stroke: Callable[[Stroke], None],
        on_lift: Callable[[], None],
    ) -> None:
        idle: Timeline[object] = Timeline(kit.clock, lambda *events: None, lambda: None)
        super().__init__(kit, idle, Grid(0, 0, 1, *draft.size), Cell(0, 0))
        self._on_stroke, self._on_lift = on_stroke, on_lift
        self.draft, self._preview = draft, preview_of(draft)
        self._ringed: Sequence[Cell] = ()
        self._ring = _FAULT
        self._skin = CandySkin(kit, lambda: self._preview.board.terrain)
        self._plate, self._chance = Memo(), Memo()
        self._stroke: list[Cell] = []
        self._finger = Point(0, 0)
        self._changed_at: dict[Cell, float] = {}

    def show(self, draft: Draft) -> bool:
        """Whether any cell has changed."""
        before, self.draft = self.draft.squares, draft
        if draft.squares == before:
            return False
        self._preview = preview_of(draft)
        changed = (cell for cell, one in draft.squares.items() if one != before.get(cell))
        self._changed_at |= dict.fromkeys(changed, self.kit.clock.now)
        self.kit.clock.animate(_FLASH_TIME)
        self.cursor = Cell(*map(min, self.cursor, max(draft.squares)))
        return True

    def ring(self, cells: Sequence[Cell], is_next_step: bool) -> None:
        self._ringed, self._ring = cells, _NEXT_STEP if is_next_step else _FAULT

    def contents(self) -> Hashable:
        return tuple(self.draft.squares.values()), tuple(self._ringed), self._ring

    def describe_cell(self, cell: Cell) -> CellWords:
        words = self._skin.words(self._preview.board, cell, colour_of(self.draft.squares[cell]))
        loose = self._preview.loose.get(cell, ())
        unfinished = [
            _("broken conveyor") if one[0] == BELT else _("unfinished portal") for one in loose
        ]
        is_faulty = cell in self._ringed and self._ring is _FAULT
        return with_commas((words, *unfinished, _("has a fault") * is_faulty)), ()

    def choose(self, cell: Cell) -> None:
        self._begin(cell)
        self.cancel()
        self.kit.announcer.say(with_commas((str(cell), self.describe_cell(cell)[0])))

    def key(self, key: Key) -> bool:
        """Shift and an arrow are a drag of one cell."""
        if not (key.shift and key.name in ARROWS):
            return super().key(key)
        start = self.cursor
        self.arrow(*ARROWS[key.name])
        if self.cursor != start:
            self._on_stroke([start, self.cursor])
            self._on_lift()
        return True

    def press(self, point: Point) -> None:
        self._finger = point
        if cell := self.grid.cell_at(point):
            self._begin(cell)

    def drag(self, point: Point) -> None:
        (start, self._finger), grid, length = (self._finger, point), self.grid, len(self._stroke)
        if not length:
            return
        # A quick finger passes cells between two events.
        steps = ceil(dist(start, point) / grid.size * 4)
        for step in range(1, steps + 1):
            at = Point(*(lerp(*axis, step / steps) for axis in zip(start, point, strict=True)))
            cell = grid.cell_at(at)
            if (
                cell
                and cell != self._stroke[-1]
                and dist(at, grid.point(*cell)) < _REACH * grid.size
            ):
                self._stroke.append(cell)
        if len(self._stroke) > length:
            self.cursor = self._stroke[-1]
            self._on_stroke(self._stroke)

    def release(self, point: Point) -> None:
        self.drag(point)
        self.cancel()

    def cancel(self) -> None:
        """What has been painted stays, as it would on paper."""
        if self._stroke:
            self._stroke = []
            self._on_lift()

    def draw(self, canvas: Canvas) -> None:
        grid, board, squares = self.grid, self._preview.board, self.draft.squares
        key = grid, tuple(squares.values()), Ingredient.credit in self.draft.goals
        canvas.again(self._plate, key, self._draw_plate)
        fixed = (
            (cell, one) for cell, one in board.pieces.items() if colour_of(squares[cell]) is None
        )
        self._skin.draw_standing(canvas, grid, fixed, board.jelly)
        canvas.again(self._chance, key, self._draw_left_to_chance)
        self._skin.draw_fixtures(canvas, grid, board.jelly)
        self._draw_marks(canvas)

    def _begin(self, cell: Cell) -> None:
        self.cursor, self._stroke = cell, [cell]
        self._on_stroke(self._stroke)

    def _draw_plate(self, canvas: Canvas) -> None:
        grid, board = self.grid, self._preview.board
        for cell in (cell for cell, piece in board.pieces.items() if piece.is_hole):
            canvas.stamp("brush/hole", *grid.point(*cell), grid.size, alpha=0.4)
        draw_plate(canvas, grid, board)
        if Ingredient.credit in self.draft.goals:
            draw_exits(canvas, grid, board)

    def _draw_left_to_chance(self, canvas: Canvas) -> None:
        grid, squares = self.grid, self.draft.squares
        for cell, marks in self._preview.loose.items():
            for mark in marks:
                angle = _ANGLES.get(mark[1:], 0)
                canvas.sprite(MARK_SPRITES[mark[0]], *grid.point(*cell), grid.size, angle=angle)
        for cell, square in squares.items():
            if square.name.startswith(RANDOM) and cell not in self._preview.loose:
                at = grid.point(*cell)
                canvas.stamp_all(((sprite, *at) for sprite in piece_sprites(square)), grid.size)
                if isinstance(bomb := unlocked(square.piece), Countdown):
                    draw_fuse(canvas, bomb, at, grid.size)

    def _draw_marks(self, canvas: Canvas) -> None:
        grid, now, radius = self.grid, self.kit.clock.now, self.grid.size * 0.2
        self._changed_at = {
            cell: at for cell, at in self._changed_at.items() if now < at + _FLASH_TIME
        }
        for cell, at in self._changed_at.items() if not self.kit.clock.reduced_motion else ():
            gone = ease_out((now - at) / _FLASH_TIME)
            canvas.fill(
                grid.rect_of(cell).inset(-0.14 * grid.size * gone), _FLASH, radius, 1 - gone
            )
        for rect in map(grid.rect_of, self._ringed):
            canvas.fill(rect, self._ring, radius, 0.2)
            canvas.stroke(rect.inset(-1), _RING_EDGE, radius, 4.5)
            canvas.stroke(rect, self._ring, radius, 2.5)
        if self.hovered and self.hovered in self.draft.squares:
            canvas.fill(grid.rect_of(self.hovered), theme.HOVER, radius)
        if self.shows_focus:
            draw_focus_ring(canvas, grid.rect_of(self.cursor).inset(3), radius)
