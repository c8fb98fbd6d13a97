"""Starlight Lane."""

from game.ui.look.worlds.world import World

WORLD = World("starlight")
