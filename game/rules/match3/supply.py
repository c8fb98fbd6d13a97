"""Where arriving pieces come from."""

from collections.abc import Iterator, Sequence

from game.rules.dice import Dice
from game.rules.match3.pieces import Piece, parse_piece

Supply = Iterator[Piece]


def random_supply(dice: Dice, kinds: Sequence[Piece]) -> Supply:
    while True:
        yield dice.choice(kinds)


def parse_refill(text: str) -> list[Piece]:
    letters = "".join(text.split())
    return [parse_piece(letter, f"refill {number}") for number, letter in enumerate(letters, 1)]
