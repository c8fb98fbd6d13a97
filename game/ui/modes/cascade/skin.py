"""Cascade's gems."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from game.messages import _
from game.rules.match3.board import Board
from game.rules.match3.pieces import PLAIN, Piece
from game.rules.notation import Cell
from game.ui.boards.clip import Pose
from game.ui.boards.grid import Grid
from game.ui.boards.match3.placeholders import placeholder, placeholders_for
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.easing import arch
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.effects import Effect

_NAMES = {piece.token: name for piece, name in zip(PLAIN, theme.GEM_NAMES, strict=True)}
_SPRITES = {token: f"gem/{name}" for token, name in _NAMES.items()}
_BADGES = {gem: gem.replace("gem/", "badge/") for gem in _SPRITES.values()}
_BADGE_SHARE = 0.5
_SHINE_SPRITES = tuple(f"shine/{frame}" for frame in range(8))
_PULSE_SWELL = 0.06


def sprite_of(piece: Piece) -> str:
    return _SPRITES[piece.token]


def placeholders(size: float) -> Iterator[Effect]:
    yield placeholder("spark", round(size), round(size))
    for colour in theme.GEM_NAMES:
        yield from placeholders_for(f"gem/{colour}", f"shard/{colour}", size)
        yield placeholder(f"glow/{colour}", round(size * 2), round(size * 2))
        yield from (
            placeholder(f"ring/{colour}", size * s, size * s, is_stamp=False) for s in (1, 2.8)
        )


class GemSkin:
    outline = "select"
    shake_reach = 7.0

    def __init__(self, kit: Kit) -> None:
        self._kit, self._standing = kit, Memo()

    def words(self, board: Board, cell: Cell) -> str:
        return _(_NAMES[board.pieces[cell].token])

    def refusal(self, piece: Piece) -> str:
        """Every gem can move."""
        return ""

    def glow(self, piece: Piece) -> str:
        return f"glow/{_NAMES[piece.token]}"

    def stands_alone(self, piece: Piece) -> bool:
        return True

    def draw_fixtures(self, canvas: Canvas, grid: Grid, jelly: Mapping[Cell, int]) -> None:
        """Its board has none."""

    def draw_standing(
        self,
        canvas: Canvas,
        grid: Grid,
        pieces: Iterable[tuple[Cell, Piece]],
        jelly: Mapping[Cell, int],
    ) -> None:
        key = grid, tuple(pieces), self._kit.settings.is_on("badges")
        canvas.again(self._standing, key, partial(self._stamp, *key))

    def draw_poses(self, canvas: Canvas, grid: Grid, poses: Iterable[Pose[Piece]]) -> None:
        has_badges, springiness = self._kit.settings.is_on("badges"), self._kit.motion(1)
        (left, top), pitch = grid.point(0, 0), grid.size
        for piece, (row, column), across, down, scale, squashed, flash, _alpha, _window in poses:
            x, y = left + (column + across) * pitch, top + (row + down) * pitch
            sprite, size, squash = _SPRITES[piece.token], pitch * scale, squashed * springiness
            draw = canvas.stamp if scale == 1 else canvas.sprite
            # A squashed gem stays on its floor.
            sunk = y + size * squash * 0.36
            draw(sprite, x, sunk, size * (1 + squash * 0.6), size * (1 - squash))
            if has_badges:
                draw(_BADGES[sprite], x, sunk, size * _BADGE_SHARE)
            if flash:
                canvas.sprite("flash", x, y, size, alpha=flash)

    def draw_pulse(self, canvas: Canvas, grid: Grid, cell: Cell, piece: Piece, t: float) -> None:
        self.draw_poses(canvas, grid, [Pose(piece, cell, scale=1 + _PULSE_SWELL * arch(t))])
        shine = _SHINE_SPRITES[int(t * len(_SHINE_SPRITES))]
        canvas.stamp(shine, *grid.point(*cell), grid.size, alpha=0.55)

    def _stamp(
        self, grid: Grid, pieces: Iterable[tuple[Cell, Piece]], has_badges: bool, canvas: Canvas
    ) -> None:
        (left, top), size = grid.point(0, 0), grid.size
        places = [
            (_SPRITES[piece.token], left + column * size, top + row * size)
            for (row, column), piece in pieces
        ]
        canvas.stamp_all(places, size)
        if has_badges:
            canvas.stamp_all(((_BADGES[gem], x, y) for gem, x, y in places), size * _BADGE_SHARE)
