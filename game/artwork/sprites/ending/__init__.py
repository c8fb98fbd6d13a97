"""The ending: the palace at dusk, its fireworks, and the parade that goes there."""
