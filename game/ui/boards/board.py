"""A board as a widget: a keyboard cursor, and a grid of named cells in the mirror."""

from collections.abc import Hashable
from typing import Any, Generic, TypeVar

from game.messages import _, with_commas
from game.rules.notation import Cell, parse_cell
from game.ui.boards.grid import CellGrid
from game.ui.boards.timeline import Timeline
from game.ui.core.clock import Animation
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import ROVING, Node, States, flag
from game.ui.look import theme
from game.ui.widgets.control import CONFIRM_KEYS
from game.ui.widgets.widget import Widget

G = TypeVar("G", bound=CellGrid)

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}

# What is on a cell, in words, and its states for the mirror.
CellWords = tuple[str, States]

_WATCHED = (flag("readonly", True), ROVING)


class BoardWidget(Widget, Generic[G]):
    takes_input = True
    growth_time = theme.DEAL_TIME

    def __init__(self, kit: Kit, timeline: Timeline[Any], grid: G, cursor: Cell) -> None:
        super().__init__()
        self.kit, self.timeline = kit, timeline
        self.growth = Animation(kit.clock, self.growth_time)
        self.grid = grid
        self.cursor = cursor
        self.hovered: Cell | None = None
        # A replay's board, which is only looked at.
        self.is_watched = False
        self._described: Hashable = None
        self._rows: tuple[Node, ...] = ()
        self._cells: dict[Cell, tuple[Hashable, Node]] = {}

    @property
    def is_busy(self) -> bool:
        """Whether a move is still being shown."""
        return self.timeline.is_playing

    @property
    def is_locked(self) -> bool:
        """Whether input is ignored."""
        return False

    def grow_in(self) -> None:
        """A new board's pieces. It only decorates: the board takes input from the start."""
        if not self.kit.clock.reduced_motion:
            self.growth.start()

    def contents(self) -> Hashable:
        """A value that changes whenever `describe_cell` would."""
        raise NotImplementedError

    def cell_contents(self, cell: Cell) -> Hashable:
        """The same for one cell, where that is quicker to tell than its words."""
        return self.describe_cell(cell)

    def describe_cell(self, cell: Cell) -> CellWords:
        raise NotImplementedError

    def choose(self, cell: Cell) -> None:
        """A tap, by whatever means."""
        raise NotImplementedError

    def arrow(self, down: int, across: int) -> None:
        self.cursor = self.grid.neighbour(self.cursor, down, across) or self.cursor

    def set_grid(self, grid: G) -> None:
        self.grid = grid
        self._described, self._cells = None, {}
        self.place(grid.rect)

    def hover(self, point: Point | None) -> None:
        self.hovered = point and self.grid.cell_at(point)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.arrow(*ARROWS[key.name])
        elif key.name in CONFIRM_KEYS and not (key.is_repeat or self.is_locked):
            self.choose(self.cursor)
        return key.name in (*ARROWS, *CONFIRM_KEYS)

    def activate(self, part: str = "") -> None:
        is_cell = any(part == str(cell) for line in self.grid.lines() for cell in line)
        if is_cell and not self.is_locked:
            self.choose(parse_cell(part))

    def describe(self) -> tuple[Node, ...]:
        if (current := self.contents()) != self._described:
            self._described, self._rows = current, self._describe_rows()
        use = _WATCHED if self.is_watched else (("activedescendant", f"{self.id}-{self.cursor}"),)
        states = (*use, flag("busy", self.is_busy))
        # Translators: Spoken: the grid that is played on.
        return (Node(self.id, "grid", _("Board"), self.grid.rect, "", states, self._rows),)

    def _describe_rows(self) -> tuple[Node, ...]:
        rows = []
        for number, line in enumerate(self.grid.lines(), 1):
            cells = tuple(map(self._cell_node, line))
            first, last = cells[0].rect, cells[-1].rect
            rect = Rect(first.x, first.y, last.right - first.x, first.height)
            rows.append(Node(f"{self.id}-row{number}", "row", "", rect, children=cells))
        return tuple(rows)

    def _cell_node(self, cell: Cell) -> Node:
        """Kept until its words change, which most cells' do not in a move."""
        contents, kept = self.cell_contents(cell), self._cells.get(cell)
        if kept and kept[0] == contents:
            return kept[1]
        place, (words, states) = str(cell), self.describe_cell(cell)
        rect = kept[1].rect if kept else self.grid.rect_of(cell)
        node = Node(f"{self.id}-{place}", "gridcell", with_commas((place, words)), rect, "", states)
        self._cells[cell] = contents, node
        return node
