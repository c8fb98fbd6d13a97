"""Replays a draw list on a pygame surface."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import degrees
from pathlib import Path

import pygame

from game.hosts.desktop import shapes
from game.hosts.desktop.lettering import Lettering
from game.hosts.manifest import Manifest
from game.ui.core.draw_list import STILLS_KEPT, Op, commands
from game.ui.core.style import Paint, flat


class Painter:
    def __init__(self, manifest: Manifest, folder: Path) -> None:
        self.lettering = Lettering(manifest, folder)
        self._sprites: list[pygame.Surface] = []
        for sheet in manifest["sheets"].values():
            image = pygame.image.load(folder / sheet["file"])
            self._sprites += [image.subsurface(box) for box in sheet["sprites"].values()]
        self._sized = lru_cache(maxsize=512)(self._resize)
        self._stills: dict[float, pygame.Surface] = {}
        self._target = pygame.Surface((1, 1))
        self._scale = 1.0

    def paint(self, target: pygame.Surface, draw_list: "array[float]", scale: float) -> None:
        self._target, self._scale = target, scale
        clips = [target.get_clip()]
        for op, arguments in commands(draw_list):
            match op:
                case Op.SPRITE | Op.STAMP:
                    self._sprite(*arguments)
                case Op.FILL | Op.STROKE:
                    self._box(arguments[:5], arguments[5:9], *arguments[9:])
                case Op.SHADOW:
                    self._shadow(arguments[:5], *arguments[5:])
                case Op.TEXT:
                    self._text("".join(chr(int(code)) for code in arguments[10:]), *arguments[:9])
                case Op.CLIP | Op.UNCLIP:
                    self._clip(clips, arguments)
                case Op.PATH:
                    self._path(arguments[4:], *arguments[:3])
                case Op.SOFT:
                    self.paint(target, arguments[1:], scale)
                case Op.STILL:
                    self._still(arguments[0], arguments[1], arguments[2], arguments[4:])

    def _clip(self, clips: list[pygame.Rect], area: Sequence[float]) -> None:
        """With no area, the innermost comes off."""
        if area:
            clips.append(clips[-1].clip(self._pixels(*area)))
        else:
            clips.pop()
        self._target.set_clip(clips[-1])

    def _sprite(
        self, sprite: float, x: float, y: float, w: float, h: float, alpha: float, angle: float = 0
    ) -> None:
        image = self._sized(int(sprite), round(abs(w) * self._scale), round(h * self._scale))
        if w < 0:
            image = pygame.transform.flip(image, flip_x=True, flip_y=False)
        if angle:
            image = pygame.transform.rotozoom(image, -degrees(angle), 1)
        centre = round(x * self._scale), round(y * self._scale)
        self._blit(image, image.get_rect(center=centre).topleft, alpha)

    def _box(self, shape: Sequence[float], paint: Sequence[float], line: float = 0) -> None:
        x, y, width, height, radius = shape
        # The draw list centres a line on the shape's edge.
        box = self._pixels(x - line / 2, y - line / 2, width + line, height + line)
        top, top_alpha, bottom, bottom_alpha = paint
        # Fading is left to the blit, so that one picture serves a whole fade.
        alpha = max(top_alpha, bottom_alpha)
        if alpha > 0 and box.width and box.height:
            shares = round(top_alpha / alpha, 2), round(bottom_alpha / alpha, 2)
            opaque = Paint(int(top), shares[0], int(bottom), shares[1])
            corner, thickness = round((radius + line / 2) * self._scale), line * self._scale
            self._blit(shapes.rounded_box(*box.size, corner, opaque, thickness), box.topleft, alpha)

    def _shadow(self, shape: Sequence[float], colour: float, alpha: float, blur: float) -> None:
        box, reach = self._pixels(*shape[:4]), max(1, round(blur * self._scale))
        image = shapes.shadow(*box.size, round(shape[4] * self._scale), flat(int(colour)), reach)
        self._blit(image, (box.x - 2 * reach, box.y - 2 * reach), alpha)

    def _path(self, places: Sequence[float], colour: float, alpha: float, width: float) -> None:
        """As overlapping discs, since pygame's thick lines have no round joins."""
        xs, ys = ([axis * self._scale for axis in places[first::2]] for first in (0, 1))
        if not xs:
            return
        radius = width * self._scale / 2
        left, top = int(min(xs) - radius - 1), int(min(ys) - radius - 1)
        size = max(xs) + radius + 2 - left, max(ys) + radius + 2 - top
        layer, pitch = pygame.Surface(size, pygame.SRCALPHA), min(3, max(0.5, radius / 2))
        points = (pygame.Vector2(x - left, y - top) for x, y in zip(xs, ys, strict=True))
        for start, end in pairwise(points):
            steps = max(1, round(start.distance_to(end) / pitch))
            for step in range(steps + 1):
                centre = start.lerp(end, step / steps)
                pygame.draw.circle(layer, f"#{int(colour):06x}", centre, radius)
        self._blit(layer, (left, top), alpha)

    def _text(self, text: str, *arguments: float) -> None:
        x, y, face, size, tracking, swell, colour, outline, alpha = arguments
        image, origin = self.lettering.render(
            text, int(face), size * self._scale, tracking * self._scale, int(colour), int(outline)
        )
        if swell != 1:
            image = pygame.transform.smoothscale_by(image, max(0, swell))
        corner = pygame.Vector2(x, y) * self._scale - origin * swell
        self._blit(image, (round(corner.x), round(corner.y)), alpha)

    def _still(self, serial: float, shift: float, alpha: float, draw_list: "array[float]") -> None:
        target = self._target
        if serial in self._stills:
            picture = self._stills.pop(serial)
        else:
            picture = pygame.Surface(target.get_size())
            self.paint(picture, draw_list, self._scale)
            self._target = target
        self._stills[serial] = picture
        if len(self._stills) > STILLS_KEPT:
            del self._stills[next(iter(self._stills))]
        picture.set_alpha(round(255 * alpha) if alpha < 1 else None)
        target.blit(picture, (round(shift * self._scale), 0))

    def _resize(self, sprite: int, width: int, height: int) -> pygame.Surface:
        return pygame.transform.smoothscale(self._sprites[sprite], (max(0, width), max(0, height)))

    def _pixels(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        edges = (x, y, x + width, y + height)
        left, top, right, bottom = (round(edge * self._scale) for edge in edges)
        return pygame.Rect(left, top, right - left, bottom - top)

    def _blit(self, image: pygame.Surface, corner: tuple[int, int], alpha: float) -> None:
        image.set_alpha(round(255 * min(1, max(0, alpha))))
        self._target.blit(image, corner)
