"""Plum Orchard."""

from game.ui.look.worlds.world import World

WORLD = World("orchard")
