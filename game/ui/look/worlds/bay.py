"""Soda Bay."""

from game.ui.look.worlds.world import World

WORLD = World("bay")
