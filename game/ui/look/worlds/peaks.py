"""Honey Peaks."""

from game.ui.look.worlds.world import World

WORLD = World("peaks")
