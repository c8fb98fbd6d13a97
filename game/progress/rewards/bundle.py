"""What a reward holds."""

from typing import Literal, NamedTuple

Item = Literal[
    "smash", "swap", "mix", "shield", "rescue", "moves", "striped", "wrapped", "colour_bomb", "pack"
]

# How a save spells each one, in the order of Bundle's fields.
LETTERS: dict[Item, str] = {
    "smash": "h",
    "swap": "s",
    "mix": "m",
    "shield": "d",
    "rescue": "r",
    "moves": "x",
    "striped": "t",
    "wrapped": "w",
    "colour_bomb": "c",
    "pack": "p",
}
NOTHING = "-"


class Bundle(NamedTuple):
    smash: int = 0
    swap: int = 0
    mix: int = 0
    shield: int = 0
    rescue: int = 0
    # Gifts. A board can take one of each. One `moves` is EXTRA_MOVES moves.
    moves: int = 0
    striped: int = 0
    wrapped: int = 0
    colour_bomb: int = 0
    pack: int = 0

    @property
    def contents(self) -> list[tuple[Item, int]]:
        """Only what there is some of."""
        return [(item, amount) for item, amount in zip(LETTERS, self, strict=True) if amount]

    @property
    def text(self) -> str:
        return "".join(LETTERS[item] * amount for item, amount in self.contents) or NOTHING

    @classmethod
    def from_text(cls, text: str) -> "Bundle":
        return cls(*map(text.count, LETTERS.values()))

    def plus(self, other: "Bundle") -> "Bundle":
        return Bundle(*map(sum, zip(self, other, strict=True)))
