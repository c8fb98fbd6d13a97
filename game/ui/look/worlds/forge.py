"""Cocoa Forge."""

from game.ui.look.worlds.world import World

WORLD = World("forge")
