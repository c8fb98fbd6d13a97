"""Every sound by name, synthesised when called and already at its level in the mix."""

from collections.abc import Callable
from functools import partial

from game.artwork.sounds import board, interface, rewards
from game.artwork.sounds.synth.signals import Samples

SOUNDS: dict[str, Callable[[], Samples]] = {
    "tap": interface.tap,
    "switch-on": interface.switch_on,
    "switch-off": interface.switch_off,
    "open": interface.open_panel,
    "close": interface.close_panel,
    "notice": interface.notice,
    "select": board.select,
    "swap": board.swap,
    "refuse": board.refuse,
    "land": board.land,
    "shuffle": board.shuffle,
    "deal": board.deal,
    "hint": board.hint,
    **{f"clear-{wave}": partial(rewards.clear, wave) for wave in range(1, rewards.RUNGS + 1)},
    "big-clear": rewards.big_clear,
    "best": rewards.best,
}
