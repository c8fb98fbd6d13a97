"""Which world each chapter is in."""

from game.levels.chapters import chapter_of
from game.ui.look.worlds import bay, forge, garden, orchard, peaks, starlight
from game.ui.look.worlds.world import World

CHAPTER_WORLDS = starlight.WORLD, bay.WORLD, orchard.WORLD, forge.WORLD, peaks.WORLD, garden.WORLD


def world_of(level: int) -> World:
    return CHAPTER_WORLDS[chapter_of(level) - 1]
