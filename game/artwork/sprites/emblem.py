"""The game's emblem: a pink and violet brilliant."""

from game.artwork.sprites.stones import models
from game.artwork.sprites.stones.glass import Glass
from game.artwork.sprites.stones.jewel import Jewel
from game.ui.look import palette

_GLASS = Glass((0x2A0873, 0x6A17D1, 0xC433EE, 0xFF62C4, 0xFFB8EA), fires=(0x2CF5E0, palette.GOLD))

EMBLEM = Jewel(models.leaning_brilliant, _GLASS, glow=0xC433EE, radiance=0.8)
