"""The banks of cloud that frame the land on a wide screen."""

from random import Random

from game.artwork.sprites.map.band import Band
from game.artwork.sprites.map.puffs import Puff, heap, mound
from game.artwork.sprites.map.survey import Survey
from game.ui.screens.map.road import CHAPTER_HEIGHT

_GAP = 120
# No cloud comes nearer the middle than this.
_NEAREST = 410


def paint_clouds(band: Band, survey: Survey) -> None:
    if abs(band.x).max() < _NEAREST:
        return
    tone, cover = heap(band.x[0], -band.up[:, 0], _puffs(survey), 3 / band.scale, 0.55)
    light = survey.land.light
    band.paste(light.shade, 0.22 * band.lowered(cover, 26))
    band.lay(light.cloud, 0.18 + 0.9 * tone, cover)


def _puffs(survey: Survey) -> list[Puff]:
    """Those at a gate are the same in both lands."""
    puffs = []
    for up in range(survey.top + _GAP, survey.bottom - 2 * _GAP, -_GAP):
        within = up % CHAPTER_HEIGHT
        is_at_gate = within in (0, _GAP) or within >= CHAPTER_HEIGHT - _GAP
        for side in (-1, 1):
            random = Random(side * 7 + within + (0 if is_at_gate else 5000 * survey.number))
            seed, reach = random.randrange(999), random.uniform(590, 690)
            puffs += mound(complex(side * reach, -up), 105, 50, 30, seed)
            if within == _GAP or random.random() < 0.22:
                x = side * (470 if within == _GAP else random.uniform(490, 530))
                puffs += mound(complex(x, 45 - up), 58, 17, 17, seed)
    return puffs
