"""The sprites and the words for each candy piece."""

from functools import cache

from game.rules.candy.credits import COLOUR_NAMES
from game.rules.candy.obstacles.countdown import Countdown
from game.rules.candy.obstacles.frosting import Frosting
from game.rules.candy.obstacles.lock import Lock
from game.rules.candy.specials.striped import Striped
from game.rules.match3.pieces import Piece

_SUFFIXES = {"plain": "", "primed": "/wrapped", "countdown": "/timer"}
_COLOURLESS = {"colour bomb": ("candy/bomb",), "hole": ()}
_WORDS = {"fountain": "chocolate fountain", "swirl": "licorice swirl", "egg": "mystery egg"}


def art_of(colour: int) -> str:
    """What the names of a colour's sprites start with."""
    return f"candy/{COLOUR_NAMES[colour]}"


@cache
def sprites_of(piece: Piece) -> tuple[str, ...]:
    """From the bottom up."""
    if isinstance(piece, Lock):
        return (*sprites_of(piece.held), "lock")
    if isinstance(piece, Frosting):
        return (f"frosting/{piece.layers}",)
    if isinstance(piece, Striped):
        return (f"{art_of(piece.colour)}/{'row' if piece.clears_row else 'column'}",)
    if piece.colour is None:
        return _COLOURLESS.get(piece.kind, (piece.kind,))
    return (art_of(piece.colour) + _SUFFIXES.get(piece.kind, f"/{piece.kind}"),)


def words_for(piece: Piece) -> str:
    if isinstance(piece, Lock):
        return f"{words_for(piece.held)}, locked"
    if isinstance(piece, Frosting):
        return "frosting" if piece.layers == 1 else f"frosting, {piece.layers} layers"
    if isinstance(piece, Countdown):
        return f"{COLOUR_NAMES[piece.colour]} countdown bomb, fuse {piece.fuse}"
    if piece.colour is None:
        return _WORDS.get(piece.kind, piece.kind)
    colour = COLOUR_NAMES[piece.colour]
    return f"{colour} {piece.kind}" if piece.is_special else colour
