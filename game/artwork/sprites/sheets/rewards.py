"""The art of the rewards: a sheet for each screen, and some that they share."""

from functools import partial
from pathlib import Path

from game.artwork.sprites.rewards import (
    chest,
    events,
    materials,
    meadow,
    prizes,
    racers,
    showcase,
    stationery,
)
from game.artwork.sprites.rewards.bench import bare, glowing, icon
from game.artwork.sprites.rewards.shadows import silhouette, unlit
from game.artwork.sprites.rewards.stickers import (
    blockers,
    candies,
    fish,
    specials,
    townsfolk,
    trophies,
)
from game.artwork.sprites.rewards.stickers.cutter import sticker
from game.artwork.sprites.rewards.town import bay, forge, garden, grounds, orchard, peaks, starlight
from game.artwork.sprites.series import Painters, Retouched
from game.artwork.sprites.trail import sweets

_TOWNS = (starlight, bay, orchard, forge, peaks, garden)
_PAGES = (candies, specials, fish, blockers, townsfolk, trophies)
_FRAMES = (0, 1)


def sheets(font: Path) -> dict[str, Painters]:
    return {
        "prizes": _prizes(),
        "showcase": _showcase(),
        "meadow": _meadow(),
        "rewards": _chest() | _calendar(),
        "town": _buildings() | _grounds(),
        "album": _stickers() | _stationery(),
        "events": _racers() | _trophies() | _emblems(),
    }


def _prizes() -> Painters:
    groups = {
        "feature": (prizes.rewards, prizes.missions, prizes.town, prizes.album, prizes.events),
        "item": (prizes.shield, prizes.moves, prizes.pack),
        "streak": (prizes.flame, prizes.ember),
    }
    return {
        f"{group}/{draw.__name__}": partial(icon, draw, 128)
        for group, drawings in groups.items()
        for draw in drawings
    }


def _showcase() -> Painters:
    stands = {"pink": sweets.PINK, "gold": sweets.GOLD, "mint": sweets.MINT}
    return {
        "showcase/ribbon": partial(icon, showcase.ribbon, 576, 132),
        "showcase/quilt": showcase.quilt,
        "showcase/sunburst": showcase.sunburst,
        "showcase/clock": partial(icon, showcase.clock, 80),
        "showcase/stamp": partial(icon, prizes.stamp, 96),
        **{
            f"awning/{number}": partial(icon, partial(showcase.awning, sweet=sweet), 96, 192)
            for number, sweet in enumerate((sweets.PINK, sweets.CREAM))
        },
        **{
            f"stand/{name}": partial(icon, partial(showcase.stand, sweet=sweet), 192, 112)
            for name, sweet in stands.items()
        },
    }


def _meadow() -> Painters:
    return {
        "meadow/horizon": meadow.horizon,
        "meadow/flowers": partial(icon, meadow.flowers, 72),
        "meadow/bush": partial(icon, meadow.bush, 96),
    }


def _chest() -> Painters:
    return {
        "chest/closed": partial(icon, chest.closed, 288),
        "chest/base": partial(glowing, chest.base, 288),
        "chest/lid": partial(bare, chest.lid, 288),
    }


def _calendar() -> Painters:
    return {
        "calendar/gift": partial(icon, prizes.grand_gift, 288),
        "streak/blaze": partial(icon, prizes.blaze, 192),
    }


def _buildings() -> Painters:
    lit: Painters = {
        f"town/{chapter}/{stage}": partial(grounds.building, draw)
        for chapter, town in enumerate(_TOWNS, 1)
        for stage, draw in enumerate(town.BUILDINGS, 1)
    }
    return lit | {f"{name}/unlit": Retouched(paint, unlit) for name, paint in lit.items()}


def _grounds() -> Painters:
    return {
        "town/plot": partial(grounds.building, grounds.plot),
        "town/hill": partial(bare, grounds.hill, 640, 256),
        "town/lamp": partial(glowing, grounds.lamp, 64, 96),
        "town/moon": partial(glowing, grounds.moon, 128),
    }


def _stickers() -> Painters:
    owned: Painters = {
        f"sticker/{number}/{slot}": partial(sticker, draw, slot)
        for number, page in enumerate(_PAGES, 1)
        for slot, draw in enumerate(page.STICKERS)
    }
    missing = {f"{name}/missing": Retouched(paint, silhouette) for name, paint in owned.items()}
    return owned | missing


def _stationery() -> Painters:
    return {
        "pack/body": partial(bare, stationery.pack_body, 224, 288),
        "pack/top": partial(bare, stationery.pack_top, 224, 288),
        "album/cover": partial(icon, stationery.cover, 224, 288),
        "album/golden": partial(icon, stationery.golden, 224, 288),
    }


def _racers() -> Painters:
    bots = {
        f"racer/{number}/{frame}": partial(racers.bot, number=number, frame=frame)
        for number in range(racers.BOT_COUNT)
        for frame in _FRAMES
    }
    return {name: partial(icon, draw, 144) for name, draw in bots.items()}


def _trophies() -> Painters:
    places = {
        "gold": (sweets.GOLD, sweets.RED),
        "silver": (materials.SILVER, sweets.SKY),
        "bronze": (materials.BRONZE, sweets.MINT),
    }
    return {
        f"trophy/{place}": partial(icon, partial(events.trophy, metal=metal, jewel=jewel), 224)
        for place, (metal, jewel) in places.items()
    }


def _emblems() -> Painters:
    emblems = (events.rush, events.specialist, events.bash, events.sprint, events.quiet)
    return {f"event/{draw.__name__}": partial(icon, draw, 256) for draw in emblems}
