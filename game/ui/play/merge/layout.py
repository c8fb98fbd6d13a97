"""Where everything goes on a merge mode's screen, upright or on its side."""

from typing import NamedTuple

from game.ui.core.geometry import Point, Rect, Viewport, clamp, lerp
from game.ui.play.mode import ControlPlaces

_NOTE_HEIGHT = 16
_LARGEST_CELL = 88
_TITLE_HEIGHT = 46


class Plan(NamedTuple):
    """What a mode asks of the layout."""

    # The board's size, in cells.
    across: float
    down: float
    # Room to leave round it, in layout pixels.
    frame: float
    extra_buttons: int
    has_large_score: bool


class MergeLayout(NamedTuple):
    board: Rect
    cell: float
    # None where there is no room for one.
    title: Rect | None
    # Score, best, next, any goal, the ladder, the status line and the extra buttons.
    widgets: list[Rect]
    controls: ControlPlaces


def arrange(viewport: Viewport, plan: Plan, has_goal: bool) -> MergeLayout:
    return (_on_its_side if viewport.is_landscape else _upright)(viewport, plan, has_goal)


def _upright(viewport: Viewport, plan: Plan, has_goal: bool) -> MergeLayout:
    safe = viewport.safe
    ease = clamp((safe.height - 568) / 260, 0, 1)
    margin, figures, gap, ladder, status, button = (
        lerp(tight, roomy, ease)
        for tight, roomy in ((4, 16), (54, 70), (6, 14), (34, 44), (26, 36), (50, 56))
    )
    figures *= 1.2 if plan.has_large_score else 1
    goal = lerp(36, 46, ease) * has_goal
    footer = ladder + status + button + _NOTE_HEIGHT
    free = safe.height - 2 * margin - figures - goal - footer - 2 * gap
    cell = _cell(viewport, plan, safe.width - 16, free)
    spare = free - cell * plan.down - 2 * plan.frame
    # Where there is height to spare, the next gem is as large as a cell.
    taller = clamp(cell + 4 - figures, 0, max(0, spare))
    figures, spare = figures + taller, spare - taller
    title = _TITLE_HEIGHT if spare > _TITLE_HEIGHT + 20 else 0
    air = min(40, (spare - title) / 4)
    column = Rect.around(safe.centre, min(safe.width - 20, max(350, cell * plan.across)), 0)

    top = safe.y + margin + title + (spare - title) / 2 - air
    header = column._replace(y=top, height=figures)
    board = _board(
        viewport, plan, cell, safe.centre.x, header.bottom + goal + gap + air + plan.frame
    )
    below = column._replace(y=board.bottom + plan.frame + gap + air)
    buttons = below.band(ladder + status, button)
    restart, *extras, pause = _spread(buttons, plan.extra_buttons + 2)
    lines = below.band(0, ladder), below.band(ladder, status)
    goals = [header.band(figures + goal * 0.13, goal * 0.87)] if has_goal else []
    widgets = [*_panels_in_a_row(header, plan.has_large_score), *goals, *lines, *extras]
    middle, note = buttons.inset(button + 10, 0), buttons.band(button, _NOTE_HEIGHT)
    heading = header.band(-title, title - 6) if title else None
    return MergeLayout(board, cell, heading, widgets, ControlPlaces(restart, pause, middle, note))


def _on_its_side(viewport: Viewport, plan: Plan, has_goal: bool) -> MergeLayout:
    safe = viewport.safe
    room = safe.inset(8, 6 + max(0, safe.height - 400) / 16)
    right_width = clamp(safe.width * 0.23, 156, 230)
    left_width = lerp(96, 230, (right_width - 156) / 74)
    cell = _cell(viewport, plan, room.width - left_width - right_width - 16, room.height)
    width = cell * plan.across + 2 * plan.frame
    gap = min(48, (room.width - width - left_width - right_width) / 3)
    x = room.centre.x + (left_width - right_width) / 2
    board = _board(viewport, plan, cell, x, room.centre.y - cell * plan.down / 2)

    height = min(room.height, 340)
    left = Rect.around(
        Point(x - width / 2 - gap - left_width / 2, room.centre.y), left_width, height
    )
    right = Rect(x + width / 2 + gap, left.y, right_width, height)
    figures = left.band(_TITLE_HEIGHT, height - _TITLE_HEIGHT - 6).rows(3, 10)
    middle, last = right.band(height - _NOTE_HEIGHT - 112, 112).rows(2, 8)
    restart, pause = _spread(last.inset(right_width / 2 - 58, 0), 2)
    extras_width = min(right_width, 64 * plan.extra_buttons - 12)
    extras = _spread(middle.inset((right_width - extras_width) / 2, 0), plan.extra_buttons)
    # A Daily has no buttons in the middle, so all can move down to make room for its goal.
    goals, top = ([right.band(4, 42)], 52) if has_goal else ([], 4)
    ladder, floor = right.band(top, 108), last.y if has_goal else middle.y
    status = right.band(top + 112, floor - right.y - top - 116)
    widgets = [*figures, *goals, ladder, status, *extras]
    controls = ControlPlaces(restart, pause, middle, last.band(last.height, _NOTE_HEIGHT))
    return MergeLayout(board, cell, left.band(0, _TITLE_HEIGHT - 6), widgets, controls)


def _cell(viewport: Viewport, plan: Plan, width: float, height: float) -> float:
    across, down = (width - 2 * plan.frame) / plan.across, (height - 2 * plan.frame) / plan.down
    return viewport.snap(clamp(min(across, down), 8, _LARGEST_CELL))


def _board(viewport: Viewport, plan: Plan, cell: float, middle: float, top: float) -> Rect:
    left = viewport.snap(middle - cell * plan.across / 2)
    return Rect(left, viewport.snap(top), cell * plan.across, cell * plan.down)


def _panels_in_a_row(header: Rect, has_large_score: bool) -> list[Rect]:
    """Score, best and next. A large score takes the middle."""
    if not has_large_score:
        return header.columns(3, 8)
    side = header._replace(width=header.width * 0.28)
    best, next_gem = side.inset(0, header.height * 0.08), side._replace(x=header.right - side.width)
    return [header.inset(side.width + 8, 0), best, next_gem]


def _spread(row: Rect, count: int) -> list[Rect]:
    """Round buttons, from one end of a row to the other."""
    size = min(row.height, (row.width - 4 * (count - 1)) / count)
    step = (row.width - size) / max(1, count - 1)
    return [Rect(row.x + n * step, row.centre.y - size / 2, size, size) for n in range(count)]
