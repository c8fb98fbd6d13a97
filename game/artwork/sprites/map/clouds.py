"""The clouds that frame the land on a wide screen, and hide where one sea meets the next."""

from random import Random

from PIL import Image

from game.artwork.sprites.fields import blur
from game.artwork.sprites.map.band import Band, levels
from game.artwork.sprites.map.puffs import Puff, heap, mound
from game.artwork.sprites.map.survey import Survey
from game.ui.screens.map.road import CHAPTER_HEIGHT, PALACE_LAND

# The height above a land's foot at which it takes over from the last.
BORDER = 78
_GAP = 110


def paint_clouds(band: Band, survey: Survey) -> None:
    """They make the band opaque wherever they lie."""
    left, right = band.left - 60, band.x[0, -1] + 60
    puffs = [puff for puff in _puffs(survey) if left < puff[0].real < right]
    if puffs:
        tone, cover = heap(band.x[0], -band.up[:, 0], puffs, 2.8, 0.55)
        light, alpha = survey.land.light, band.image.getchannel("A")
        band.paste(light.shade, 0.2 * blur(band.lowered(cover, 22), 3) * (1 - cover))
        band.lay(light.cloud, 0.2 + 0.9 * tone, cover)
        alpha.paste(255, mask=Image.fromarray(levels(cover)))
        band.image.putalpha(alpha)


def _puffs(survey: Survey) -> list[Puff]:
    random, puffs = Random(survey.number), []
    is_last = survey.number == PALACE_LAND
    for x in range(-660, 661, 110) if is_last else ():
        puffs += mound(complex(x, abs(x) / 7 - survey.top), 80, 45, 28, x + 700)
    for side in (-1, 1):
        for x in () if is_last else range(640, 260, -48):
            centre = complex(side * x, random.uniform(-2, 8) - CHAPTER_HEIGHT - BORDER)
            puffs += mound(centre, 48, 19, random.uniform(15, 21), random.randrange(99))
        # The land beyond a border deepens its bank from the other side.
        for x in range(640, 330, -75):
            swell = random.uniform(0.4, 1) * (x - 250) / 300
            for up in (BORDER + 25 + 30 * swell, CHAPTER_HEIGHT + BORDER - 35 - 40 * swell):
                puffs += mound(
                    complex(side * x, -up), 55, 12 + 26 * swell, 15 + 11 * swell, x + side
                )
        for up in range(min(survey.top, CHAPTER_HEIGHT) - 10, survey.bottom - _GAP, -_GAP):
            across = random.uniform(560, 670) - 60 * (abs(up - CHAPTER_HEIGHT / 2) > 560)
            puffs += mound(complex(side * across, -up), 110, 46, 27, random.randrange(99))
            if random.random() < survey.land.light.overcast:
                across = random.uniform(455, 500)
                puffs += mound(complex(side * across, 40 - up), 50, 15, 16, random.randrange(99))
    return puffs
