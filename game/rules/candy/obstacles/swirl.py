"""A licorice swirl falls and swaps, never matches, and stops any beam."""

from game.rules.match3.pieces import Piece


class Swirl(Piece):
    kind = "swirl"
    stops_beams = True
    breaks_beside_match = True
    credit = "swirls"
    arrival_field = "swirls"
    fish_priority = 20

    def __init__(self) -> None:
        super().__init__("s")
