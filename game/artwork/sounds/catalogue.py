"""Every sound by name, synthesised when called and already at its level in the mix."""

from collections.abc import Callable
from functools import partial

from game.artwork.sounds import (
    board,
    combos,
    drop,
    gem11,
    interface,
    obstacles,
    prizes,
    results,
    rewards,
    specials,
    terrain,
    trail,
)
from game.artwork.sounds.music import (
    ambient,
    bonbon_garden,
    cocoa_forge,
    honey_peaks,
    plum_orchard,
    soda_bay,
    starlight_lane,
    time_attack,
)
from game.artwork.sounds.music.piece import Piece
from game.artwork.sounds.synth.signals import Samples

BANKS: dict[str, dict[str, Callable[[], Samples]]] = {
    "core": {
        "tap": interface.tap,
        "switch-on": interface.switch_on,
        "switch-off": interface.switch_off,
        "open": interface.open_panel,
        "close": interface.close_panel,
        "notice": interface.notice,
        "pop": interface.pop,
        "undo": interface.undo,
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
    },
    "drop": {
        "thud": drop.land,
        **{f"chime-{tier}": partial(drop.merge, tier) for tier in drop.CHIMES},
        "drop-over": drop.game_over,
    },
    "gem11": {
        "clack": gem11.clack,
        **{f"glass-{tier}": partial(gem11.merge, tier) for tier in gem11.CHIMES},
        "arpeggio": gem11.arpeggio,
        "drone": gem11.drone,
        "win": gem11.win,
    },
    "candy": {
        "make-striped": specials.make_striped,
        "make-wrapped": specials.make_wrapped,
        "make-bomb": specials.make_bomb,
        "make-fish": specials.make_fish,
        "beam": specials.beam,
        "blast": specials.blast,
        "zap": specials.zap,
        "swim": specials.swim,
        "bite": specials.bite,
        "combo-cross": combos.cross,
        "combo-wide": combos.wide,
        "combo-double": combos.double,
        "combo-stripes": combos.stripes,
        "combo-wrap": combos.wrap,
        "combo-all": combos.everything,
        "combo-school": combos.school,
        "combo-striped-school": combos.striped_school,
        "combo-wrapped-school": combos.wrapped_school,
        "combo-colour": combos.colour,
        "combo-shoal": combos.shoal,
        "jelly": obstacles.jelly,
        "unlock": obstacles.unlock,
        "crunch": obstacles.crunch,
        "spread": obstacles.spread,
        "frosting": obstacles.frosting,
        "swirl": obstacles.swirl,
        "hatch": obstacles.hatch,
        "collect": obstacles.collect,
        "fuse": obstacles.fuse,
        "explode": obstacles.explode,
        "victory": results.victory,
        "defeat": results.defeat,
        "praise": results.praise,
    },
    "terrain": {
        "pour": terrain.pour,
        "dispense": terrain.dispense,
        "portal": terrain.portal,
        "convey": terrain.convey,
        "slice": terrain.cake_slice,
        "cake": terrain.cake,
    },
    "time": {
        "tick": results.tick,
        "time-bonus": results.time_bonus,
        "level-up": results.level_up,
        "time-up": results.time_up,
    },
    "daily": {"daily-done": gem11.win},
    "trail": {
        **{f"star-{number}": partial(trail.star, number) for number in trail.STARS},
        "goal": trail.goal,
        "smash": trail.smash,
        "rush": trail.rush,
        "convert": trail.convert,
        "rescue": trail.rescue,
        "advance": trail.advance,
    },
    "prizes": {
        "claim": prizes.claim,
        "chest": prizes.chest,
        "tear": prizes.tear,
        "sticker": prizes.sticker,
        "rare-sticker": prizes.rare_sticker,
        "build": prizes.build,
        "dash": prizes.dash,
        "trophy": prizes.trophy,
        "streak": prizes.streak,
        "shield": prizes.shield,
    },
}
"""The effects, in the groups that the page loads separately."""

PIECES: dict[str, Piece] = {
    "chapter-1": starlight_lane.PIECE,
    "chapter-2": soda_bay.PIECE,
    "chapter-3": plum_orchard.PIECE,
    "chapter-4": cocoa_forge.PIECE,
    "chapter-5": honey_peaks.PIECE,
    "chapter-6": bonbon_garden.PIECE,
    "time-attack": time_attack.PIECE,
}

TRACKS: dict[str, Callable[[], Samples]] = {
    "ambient": ambient.loop,
    **{name: piece.loop for name, piece in PIECES.items()},
}
"""The music, each track as exactly one period of a seamless loop."""
