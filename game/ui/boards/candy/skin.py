"""Draws candies, obstacles and jelly."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from math import sin
from typing import NamedTuple

from game.messages import N_, _, with_commas
from game.rules.candy.obstacles.cake import Cake
from game.rules.candy.obstacles.countdown import Countdown
from game.rules.candy.obstacles.lock import unlocked
from game.rules.match3.board import Board
from game.rules.match3.pieces import PLAIN, Piece
from game.rules.match3.terrain import Terrain
from game.rules.notation import Cell
from game.ui.boards.candy.cake import draw_cakes
from game.ui.boards.candy.descriptors import DESCRIPTORS, art_of, glow_of, sprites_of, words_for
from game.ui.boards.candy.placed import draw_placed
from game.ui.boards.candy.terrain import jelly_sheet, over_pieces
from game.ui.boards.candy.terrain_words import terrain_in_words
from game.ui.boards.clip import Pose
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.easing import arch
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font
from game.ui.look import theme

_FUSE = Font(Face.DISPLAY, 20, theme.WHITE, outline=theme.INK)
_SHORT_FUSE = Font(Face.DISPLAY, 20, 0xFFB199, outline=theme.INK)
SHORT_FUSE = 3
# Most of any board, so they take the shortest way.
_PLAIN_SPRITES = {piece.token: sprites_of(piece)[0] for piece in PLAIN}
# Translators: Spoken for a cell, with what lies under its piece.
_JELLY_WORDS = (N_("{piece}"), N_("{piece}, jelly"), N_("{piece}, double jelly"))
_BADGE_SHARE, _BADGE_OFFSET = 0.42, 0.28
_BLOCK_ON_JELLY = 0.8
_PULSE_SWELL = 0.06
_SHIMMER_CYCLE = 1.9

# A piece and its centre.
_Place = tuple[Piece, float, float]


class _Standing(NamedTuple):
    """What is at rest, worked out once for as long as it stays so."""

    placed: list[_Place]
    # A block would hide the jelly under it, so there it is drawn smaller.
    on_jelly: list[_Place]
    specials: list[_Place]
    cakes: list[Pose[Cake]]


class CandySkin:
    outline = "candy/select"
    # Blasts shake the pieces less than a refusal shakes Cascade's whole board.
    shake_reach = 3.85

    def __init__(self, kit: Kit, terrain: Callable[[], Terrain]) -> None:
        self._kit, self._terrain = kit, terrain
        self._floor, self._pieces, self._fixtures = Memo(), Memo(), Memo()
        self._standing_key: Hashable = None
        self._standing = _Standing([], [], [], [])

    def words(self, board: Board, cell: Cell, colour: str | None = None) -> str:
        own = words_for(board.pieces[cell], colour)
        piece = _(_JELLY_WORDS[board.jelly.get(cell, 0)], piece=own)
        return with_commas((piece, *terrain_in_words(board.terrain, cell)))

    def stands_alone(self, piece: Piece) -> bool:
        return not isinstance(piece, Cake)

    def refusal(self, piece: Piece) -> str:
        words = DESCRIPTORS[piece.kind].refusal
        return words and _(words)

    def glow(self, piece: Piece) -> str:
        return glow_of(piece.colour)

    def draw_standing(
        self,
        canvas: Canvas,
        grid: Grid,
        pieces: Iterable[tuple[Cell, Piece]],
        jelly: Mapping[Cell, int],
    ) -> None:
        key = grid, tuple(pieces), tuple(jelly.items()), self._kit.settings.is_on("badges")
        if key != self._standing_key:
            self._standing_key, self._standing = key, _arrange(grid, key[1], jelly)
        (placed, on_jelly, specials, cakes), terrain = self._standing, self._terrain()

        def draw_floor(canvas: Canvas) -> None:
            draw_placed(canvas, grid, jelly_sheet(terrain, jelly))

        def draw_pieces(canvas: Canvas) -> None:
            self._stamp(canvas, placed, grid.size)
            self._stamp(canvas, on_jelly, grid.size * _BLOCK_ON_JELLY)
            draw_cakes(canvas, grid, cakes)

        canvas.again(self._floor, (grid, key[2], tuple(terrain.marks.items())), draw_floor)
        with self._shimmering(canvas, specials, grid.size):
            canvas.again(self._pieces, self._standing_key, draw_pieces)

    def draw_poses(self, canvas: Canvas, grid: Grid, poses: Iterable[Pose[Piece]]) -> None:
        (left, top), size = grid.point(0, 0), grid.size
        springiness = self._kit.motion(1)
        simple, posed, cakes = [], [], []
        for piece, cell, across, down, scale, squash, _flash, alpha, _window in poses:
            x, y = left + (cell[1] + across) * size, top + (cell[0] + down) * size
            if type(piece) is Cake:
                cakes.append(Pose(piece, cell, across, down, scale))
            elif scale == 1 == alpha and not squash * springiness:
                simple.append((piece, x, y))
            else:
                posed.append((piece, x, y, scale, squash * springiness, alpha))
        draw_cakes(canvas, grid, cakes)
        if simple:
            with self._shimmering(canvas, _specials_in(simple), size):
                self._stamp(canvas, simple, size)
        has_badges = self._kit.settings.is_on("badges")
        for piece, x, centre, scale, squash, alpha in posed:
            side = size * scale
            # A squashed candy stays on its floor.
            y = centre + side * squash * 0.4
            draw = canvas.stamp if scale == 1 else canvas.sprite
            for sprite in sprites_of(piece):
                draw(sprite, x, y, side * (1 + squash * 0.6), side * (1 - squash), alpha)
            if has_badges or piece.token not in _PLAIN_SPRITES:
                with canvas.group(Point(x, y), scale, alpha):
                    self._label(canvas, piece, x, y, size, has_badges)

    def draw_fixtures(self, canvas: Canvas, grid: Grid, jelly: Mapping[Cell, int]) -> None:
        if (terrain := self._terrain()).marks:
            key = grid, tuple(terrain.marks.items()), tuple(jelly)
            parts = over_pieces(terrain, jelly)
            canvas.again(self._fixtures, key, lambda on: draw_placed(on, grid, parts))

    def draw_pulse(self, canvas: Canvas, grid: Grid, cell: Cell, piece: Piece, t: float) -> None:
        # A special has its own shimmer.
        scale = 1 if piece.is_special else 1 + _PULSE_SWELL * arch(t)
        self.draw_poses(canvas, grid, [Pose(piece, cell, scale=scale)])

    @contextmanager
    def _shimmering(self, canvas: Canvas, specials: list[_Place], size: float) -> Iterator[None]:
        """Halos go under what is drawn inside, and glints over it."""
        time = self._kit.clock.drift()
        for piece, x, y in specials:
            halo = 0.7 + 0.25 * sin(time * 4 + x)
            canvas.stamp(glow_of(piece.colour), x, y, size * 1.7, alpha=halo)
        yield
        for _piece, x, y in specials if time else ():
            if glint := arch((time / _SHIMMER_CYCLE + x * 0.013) % 1 * 2.5):
                canvas.stamp("spark", x - size * 0.2, y - size * 0.22, size * 0.6, alpha=glint)

    def _stamp(self, canvas: Canvas, placed: list[_Place], size: float) -> None:
        plain, has_badges = _PLAIN_SPRITES, self._kit.settings.is_on("badges")
        others = [place for place in placed if place[0].token not in plain]
        places = [(plain[piece.token], x, y) for piece, x, y in placed if piece.token in plain]
        places += [(sprite, x, y) for piece, x, y in others for sprite in sprites_of(piece)]
        canvas.stamp_all(places, size)
        for piece, x, y in placed if has_badges else others:
            self._label(canvas, piece, x, y, size, has_badges)

    def _label(
        self, canvas: Canvas, piece: Piece, x: float, y: float, size: float, has_badges: bool
    ) -> None:
        if piece.colour is None:
            return
        if isinstance(bomb := unlocked(piece), Countdown):
            draw_fuse(canvas, bomb, Point(x, y), size)
        if has_badges:
            offset = size * _BADGE_OFFSET
            canvas.stamp(
                f"{art_of(piece.colour)}/badge", x + offset, y + offset, size * _BADGE_SHARE
            )


def draw_fuse(canvas: Canvas, bomb: Countdown, at: Point, size: float) -> None:
    font = _SHORT_FUSE if bomb.fuse <= SHORT_FUSE else _FUSE
    canvas.text(str(bomb.fuse), at, font.sized(round(size * 0.42)))


def _arrange(
    grid: Grid, pieces: Iterable[tuple[Cell, Piece]], jelly: Mapping[Cell, int]
) -> _Standing:
    (left, top), size = grid.point(0, 0), grid.size
    placed: list[_Place] = []
    on_jelly: list[_Place] = []
    cakes: list[Pose[Cake]] = []
    for cell, piece in pieces:
        if type(piece) is Cake:
            cakes.append(Pose(piece, cell))
            continue
        is_hiding = piece.is_barrier and cell in jelly and piece.colour is None
        (on_jelly if is_hiding else placed).append(
            (piece, left + cell[1] * size, top + cell[0] * size)
        )
    return _Standing(placed, on_jelly, _specials_in(placed), cakes)


def _specials_in(placed: list[_Place]) -> list[_Place]:
    others = (place for place in placed if place[0].token not in _PLAIN_SPRITES)
    return [place for place in others if unlocked(place[0]).is_special]
