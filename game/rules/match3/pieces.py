"""What stands on a cell, and its token in the text form."""

from typing import NamedTuple

from game.rules.errors import MalformedError, quoted

COLOUR_LETTERS = "ABCDEF"


class Piece(NamedTuple):
    colour: int

    def __str__(self) -> str:
        return COLOUR_LETTERS[self.colour]


PLAIN = tuple(Piece(colour) for colour in range(len(COLOUR_LETTERS)))
_BY_TOKEN = {str(piece): piece for piece in PLAIN}


def parse_piece(token: str, place: str) -> Piece:
    if token not in _BY_TOKEN:
        raise MalformedError(f"{place} is {quoted(token)}, which is not a colour from A to F")
    return _BY_TOKEN[token]
