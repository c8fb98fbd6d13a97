"""Sound through pygame's mixer."""

from pathlib import Path

import pygame

from game.hosts.manifest import Manifest
from game.messages import _
from game.ui.core.host import HostError

_CHANNELS = 24
_MUSIC_VOLUME = 0.7
_FADE_MILLISECONDS = 1200


class Speaker:
    def __init__(self, manifest: Manifest, folder: Path) -> None:
        self._manifest = manifest
        self._folder = folder
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._music: pygame.mixer.Sound | None = None

    def load(self, pack: str) -> None:
        for name, file in self._manifest["sounds"].get(pack, {}).items():
            if name not in self._sounds:
                self._sounds[name] = self._read(file)

    def play(self, sound: str) -> None:
        if sound in self._sounds:
            self._sounds[sound].play()

    def set_music(self, name: str) -> None:
        if self._music:
            self._music.fadeout(_FADE_MILLISECONDS)
        if track := self._manifest["tracks"].get(name):
            whole = self._read(track["file"])
            samples = pygame.sndarray.array(whole)
            rate = len(samples) / whole.get_length()
            loop = samples[round(track["start"] * rate) : round(track["end"] * rate)]
            self._music = pygame.sndarray.make_sound(loop)
            self._music.set_volume(_MUSIC_VOLUME)
            self._music.play(loops=-1, fade_ms=_FADE_MILLISECONDS)

    def set_paused(self, is_paused: bool) -> None:
        if pygame.mixer.get_init():
            (pygame.mixer.pause if is_paused else pygame.mixer.unpause)()

    def _read(self, file: str) -> pygame.mixer.Sound:
        try:
            pygame.mixer.init()
        except pygame.error as error:
            raise HostError(_("no sound device was found.")) from error
        pygame.mixer.set_num_channels(_CHANNELS)
        return pygame.mixer.Sound(self._folder / file)
