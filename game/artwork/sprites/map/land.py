"""Paints one land and cuts it into tiles."""

import numpy as np
from PIL import Image

from game.artwork.sprites.map.band import Band, levels
from game.artwork.sprites.map.bridges import bridges
from game.artwork.sprites.map.clouds import BORDER, paint_clouds
from game.artwork.sprites.map.lands.catalogue import WALL_TOP, land_numbered
from game.artwork.sprites.map.planting import plant
from game.artwork.sprites.map.survey import Survey
from game.artwork.sprites.map.terrain import paint_terrain
from game.artwork.sprites.map.things import Lighting, stand
from game.ui.screens.map import road
from game.ui.screens.map.tiles import COLUMNS, LAP, ROW, WIDTH, Column, rows_of, tile_name

_PREVIEW_SCALE = 0.125


def painted_columns(number: int) -> list[Image.Image]:
    """Each runs `LAP` past its right and its bottom."""
    survey = Survey(number, land_numbered(number))
    planted, crossings = plant(survey), list(bridges(survey))
    lighting, images = Lighting(survey, planted), []
    for column in COLUMNS:
        band = Band(
            column.left, column.right + LAP, survey.bottom - LAP, survey.top, column.density
        )
        paint_terrain(band, survey)
        lighting.fall_on(band)
        for bridge in crossings:
            bridge.paint(band)
        _end_at_border(band)
        paint_clouds(band, survey)
        for one in planted:
            stand(band, one, survey.land.light.dusk)
        images.append(band.image)
    return images


def tiles_of(number: int) -> dict[str, Image.Image]:
    rows = rows_of(number)
    return {
        tile_name(number, row, column): _tile(image, rows.stop - row - ROW, column)
        for column, image in zip(COLUMNS, painted_columns(number), strict=True)
        for row in rows
    }


def preview(number: int) -> Image.Image:
    """The bare terrain, very small, to show until the land's own sheet arrives."""
    survey = Survey(number, land_numbered(number))
    band = Band(-WIDTH / 2, WIDTH / 2, survey.bottom, survey.top, 2 * _PREVIEW_SCALE)
    paint_terrain(band, survey)
    _end_at_border(band)
    paint_clouds(band, survey)
    return band.image.reduce(2)


def _tile(image: Image.Image, top: int, column: Column) -> Image.Image:
    first, last = (round(edge * column.density) for edge in (top, top + ROW + LAP))
    return image.crop((0, first, image.width, last))


def _end_at_border(band: Band) -> None:
    """At the gate's threshold, and elsewhere behind its wall or the clouds."""
    borders = (road.gate_of(1).imag, WALL_TOP, BORDER)
    border = road.CHAPTER_HEIGHT + np.take(borders, np.digitize(np.abs(band.x), (80, 240)))
    band.image.putalpha(Image.fromarray(levels(band.cover(band.up - border.astype(np.float32)))))
