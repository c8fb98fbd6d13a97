"""Time Attack's world."""

from game.ui.look.worlds.world import World

WORLD = World("clockwork")
