"""The jobs that make the art and sound, and the files that their results go into.

The generators are imported late, since a build that finds everything cached needs none of them.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from game.hosts.manifest import Sheet, Track
from game.tools.cache import write_hashed
from game.tools.workers import Job

if TYPE_CHECKING:
    from PIL.Image import Image

    from game.artwork.sprites.series import Painters

INDEX = "index.json"
# Measured averages, of which only the ratios matter. Encoding is for each sprite in a sheet.
_SPRITE_COST, _ENCODING_COST, _ICONS_COST, _PREVIEW_COST = 40, 8, 1300, 3000
_EFFECT_COST, _TRACK_COST = 25, 1100


class Recipe(NamedTuple):
    jobs: list[Job[Any]]
    # Fills a folder, once the jobs are done.
    write: Callable[[Path], None]


def sheets(module: str, font: Path) -> Recipe:
    from game.artwork.sprites.series import Retouched

    # A picture is painted once, however many sprites and sheets are made from it.
    job_for = cache(partial(Job, cost=_SPRITE_COST))
    jobs = {}
    for name, painters in import_module(module).sheets(font).items():
        originals = {
            sprite: job_for(paint.original if isinstance(paint, Retouched) else paint)
            for sprite, paint in painters.items()
        }
        jobs[name] = Job(partial(_sheet, name, painters), _ENCODING_COST * len(painters), originals)

    def write(folder: Path) -> None:
        index = {}
        for name, job in jobs.items():
            webp, boxes = job.result
            index[name] = Sheet(file=write_hashed(folder, f"{name}.webp", webp), sprites=boxes)
        (folder / INDEX).write_text(json.dumps(index))

    return Recipe([*jobs.values()], write)


def icons(font: Path, preview_name: str) -> Recipe:
    from game.artwork.sprites.app_icon import icon_files
    from game.artwork.sprites.link_preview import link_preview

    files, preview = Job(icon_files, _ICONS_COST), Job(partial(link_preview, font), _PREVIEW_COST)

    def write(folder: Path) -> None:
        for name, content in (files.result | {preview_name: preview.result}).items():
            (folder / name).write_bytes(content)

    return Recipe([files, preview], write)


def sounds() -> Recipe:
    from game.artwork.sounds.catalogue import BANKS, TRACKS
    from game.artwork.sounds.encoding import LOOP_LEAD

    effects = {
        name: Job(partial(_effect, pack, name), _EFFECT_COST)
        for pack, bank in BANKS.items()
        for name in bank
    }
    loops = {name: Job(partial(_loop, name), _TRACK_COST) for name in TRACKS}

    def write(folder: Path) -> None:
        files = {n: write_hashed(folder, f"{n}.mp3", job.result) for n, job in effects.items()}
        banks = {pack: {name: files[name] for name in bank} for pack, bank in BANKS.items()}
        tracks = {}
        for name, job in loops.items():
            mp3, seconds = job.result
            file = write_hashed(folder, f"{name}.mp3", mp3)
            tracks[name] = Track(file=file, start=LOOP_LEAD, end=LOOP_LEAD + seconds)
        (folder / INDEX).write_text(json.dumps({"sounds": banks, "tracks": tracks}))

    return Recipe([*effects.values(), *loops.values()], write)


def _sheet(
    sheet: str, painters: "Painters", originals: Mapping[str, "Image"]
) -> tuple[bytes, dict[str, list[int]]]:
    """The WebP, and each sprite's box in it."""
    from game.artwork.sprites import atlas
    from game.artwork.sprites.series import Retouched

    retouched = {
        name: paint.retouch(originals[name])
        for name, paint in painters.items()
        if isinstance(paint, Retouched)
    }
    image, boxes = atlas.pack({**originals, **retouched})
    quality = atlas.quality_of(sheet)
    return atlas.encode(image, quality), {name: list(boxes[name]) for name in painters}


def _effect(pack: str, name: str) -> bytes:
    from game.artwork.sounds import catalogue, encoding

    return encoding.encode(catalogue.BANKS[pack][name]())


def _loop(name: str) -> tuple[bytes, float]:
    """The MP3, and the seconds in one period."""
    from game.artwork.sounds import catalogue, encoding
    from game.artwork.sounds.synth.signals import RATE

    period = catalogue.TRACKS[name]()
    return encoding.encode_loop(period), len(period) / RATE
