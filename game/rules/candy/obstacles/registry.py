"""Every obstacle. The text form, goals and arrivals are all read from their classes."""

from game.rules.candy.obstacles.cake import Cake
from game.rules.candy.obstacles.chocolate import Chocolate, Fountain
from game.rules.candy.obstacles.countdown import Countdown
from game.rules.candy.obstacles.egg import Egg
from game.rules.candy.obstacles.frosting import Frosting
from game.rules.candy.obstacles.hole import Hole
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.obstacles.lock import Lock
from game.rules.candy.obstacles.swirl import Swirl
from game.rules.match3.pieces import Piece

# Add a new one at the end: arrivals are rolled in this order, so replays depend on it.
OBSTACLES: tuple[type[Piece], ...] = (
    Chocolate,
    Frosting,
    Ingredient,
    Swirl,
    Lock,
    Egg,
    Countdown,
    Fountain,
    Hole,
    Cake,
)
# By the field of a level that brings them with its refills.
ARRIVING = {kind.arrival_field: kind for kind in OBSTACLES if kind.arrival_field}
