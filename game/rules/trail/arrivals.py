"""A level's refills: candies, and now and then an ingredient or an obstacle."""

from collections.abc import Mapping, Sequence

from game.rules.candy.obstacles.countdown import Countdown
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.obstacles.lock import unlocked
from game.rules.candy.obstacles.registry import ARRIVING
from game.rules.dice import Dice
from game.rules.match3.pieces import Candy, Piece
from game.rules.match3.supply import Supply
from game.rules.notation import Cell
from game.rules.trail.level import Level

MOST_INGREDIENTS = 2
# One refill in this many brings a second ingredient. A first one comes at once.
_SECOND_INGREDIENT_ODDS = 4


class LevelSupply(Supply):
    def __init__(self, dice: Dice, level: Level, ingredients_to_come: int) -> None:
        super().__init__(dice, level.colours)
        self.ingredients_to_come = ingredients_to_come
        self._level = level

    def refill(self, gaps: Sequence[Cell], standing: Mapping[Cell, Piece]) -> dict[Cell, Piece]:
        arrivals = super().refill(gaps, standing)
        if self._level.arrivals or self.ingredients_to_come:
            filled = {**standing, **arrivals}.values()
            kinds = [type(unlocked(piece)) for piece in filled if type(piece) is not Candy]
            self._bring_obstacles(arrivals, kinds)
            if self.ingredients_to_come:
                self._bring_ingredient(arrivals, kinds.count(Ingredient))
        return arrivals

    def _bring_obstacles(self, arrivals: dict[Cell, Piece], kinds: list[type[Piece]]) -> None:
        for name, (percent, most) in self._level.arrivals.items():
            room = most - kinds.count(ARRIVING[name])
            for cell, piece in arrivals.items():
                if room > 0 and piece.colour is not None and self.dice.below(100) < percent:
                    arrivals[cell] = self._obstacle(ARRIVING[name], piece.colour)
                    room -= 1

    def _obstacle(self, kind: type[Piece], colour: int) -> Piece:
        if kind is Countdown:
            return Countdown(colour, self._level.fuse)
        return kind.forms()[0]

    def _bring_ingredient(self, arrivals: dict[Cell, Piece], on_board: int) -> None:
        doors = [cell for cell in doors_of(self._level) if cell in arrivals]
        if not doors or on_board >= MOST_INGREDIENTS:
            return
        if not on_board or self.dice.below(_SECOND_INGREDIENT_ODDS) == 0:
            arrivals[self.dice.choice(doors)] = Ingredient()
            self.ingredients_to_come -= 1


def doors_of(level: Level) -> list[Cell]:
    """Where ingredients come in: the top of each of their columns, unless a portal feeds it."""
    board = level.layout.board
    tops = (
        next((cell for cell in board.columns[column] if not board.pieces[cell].is_hole), None)
        for column in level.ingredient_columns
    )
    exits = [outlet for _entrance, outlet in board.terrain.portals]
    return [cell for cell in tops if cell is not None and cell not in exits]
