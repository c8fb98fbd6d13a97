"""A mystery egg falls and swaps, never matches, and hatches into a candy."""

from game.rules.candy.specials.fish import Fish
from game.rules.candy.specials.striped import Striped
from game.rules.candy.specials.wrapped import Wrapped
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Candy, Piece
from game.rules.notation import Cell

# In thousandths: plain, each kind of stripe, wrapped and fish.
_CHANCES = (700, 75, 75, 100, 50)


class Egg(Piece):
    kind = "egg"
    breaks_beside_match = True
    credit = "eggs"
    arrival_field = "eggs"
    fish_priority = 10

    def __init__(self) -> None:
        super().__init__("e")

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        dice = clearing.supply.dice
        colour = dice.choice(clearing.supply.candies).colour
        stripes = (Striped(colour, clears_row=True), Striped(colour, clears_row=False))
        chicks = (Candy(colour), *stripes, Wrapped(colour), Fish(colour))
        clearing.change(cell, chicks[dice.weighted(_CHANCES)])
