import io

import pygame
import pytest

from game.artwork.sounds.synth.signals import RATE


@pytest.fixture(scope="module")
def decode():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, size=-16, channels=1, allowedchanges=0)
    yield lambda mp3: pygame.sndarray.array(pygame.mixer.Sound(io.BytesIO(mp3))) / 32768
    pygame.mixer.quit()
