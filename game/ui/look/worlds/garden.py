"""Bonbon Garden."""

from game.ui.look.worlds.world import World

WORLD = World("garden")
