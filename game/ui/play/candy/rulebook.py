"""Each thing's rule and picture, for How to play and for the lesson on first meeting it."""

from collections.abc import Collection
from functools import partial

from game.levels.features import features_on
from game.messages import N_
from game.rules.match3.board import Board
from game.ui.dialogs.how_to_play import Lesson
from game.ui.play.candy.pictures import draw_board, draw_icon, draw_recipe


def _on_a_board(title: str, words: str, board: str, swap: str = "") -> Lesson:
    return Lesson(words, partial(draw_board, board, swap), title)


def _made_from(title: str, words: str, shape: str, sprite: str) -> Lesson:
    return Lesson(words, partial(draw_recipe, shape, sprite), title)


def with_icon(title: str, words: str, sprite: str) -> Lesson:
    return Lesson(words, partial(draw_icon, sprite), title)


# By the names in game/levels/features.py. Whatever is most pressing, or least obvious, comes first.
ON_SOME_BOARDS = {
    "countdown": _on_a_board(
        N_("Countdown bomb"),
        N_("Each move counts a bomb down. Match or hit it before zero, or you lose."),
        "C B E / A A!5 A / B C D",
    ),
    "conveyor": _on_a_board(
        N_("Conveyor"),
        N_("After each move, a conveyor carries its candies one cell on."),
        "D B E / A+BE C+BE B+BE / E D A",
    ),
    "portal": _on_a_board(
        N_("Portal"),
        N_("Candy that falls into a portal comes out of its twin."),
        "A . . / D+I1 . C+O1 / . . B",
    ),
    "sliding": _on_a_board(
        N_("Empty cells"),
        N_("Candy slides round blocks. Break a wall of them to fill the empty cells below."),
        "A D C / f1 f1 f1 / _ _ _",
    ),
    "cake": _on_a_board(
        N_("Cake"),
        N_("Match beside the cake to take its slices. The last one hits the whole board!"),
        "k2 k2 A / k2 k2 A / D C A",
    ),
    "dry jelly": _on_a_board(
        # Translators: Jelly that no new candy reaches.
        N_("Dry jelly"),
        N_("No new candy reaches this jelly. Hit it with a beam, a blast or a fish."),
        "C . . / A- . _+J / D . .",
    ),
    "locked special": _on_a_board(
        N_("Locked special"),
        N_("A locked special does not fire. Break its lock first, and then use it."),
        "D-+L E#+L / C>+L *+L",
    ),
    "fountain": _on_a_board(
        N_("Fountain"),
        N_("A fountain never breaks, and makes more chocolate even when it is all gone."),
        "A c D / c o c / C B E",
    ),
    "chocolate": _on_a_board(
        N_("Chocolate"),
        N_("Match beside chocolate to break it. It spreads after a move that breaks none."),
        "D C E / A A A / c c c",
    ),
    "dispenser": _on_a_board(
        N_("Dispenser"),
        N_("New candy drops from a dispenser, wherever on the board it is."),
        ". . . / A+V D+V C+V / E B A",
    ),
    "egg": _on_a_board(
        N_("Mystery egg"),
        N_("Match beside a mystery egg to hatch it. Some hold a special candy!"),
        "D e C / A A A / e B E",
    ),
    "swirl": _on_a_board(
        N_("Licorice swirl"),
        N_("Swirls never match, and they stop beams. Match beside one to clear it."),
        "s s C / D D D / B s E",
    ),
    "lock": _on_a_board(
        # Translators: A noun: the cage on a candy.
        N_("Lock"),
        N_("A locked candy cannot move. Match it or hit it to break its lock."),
        "D+L C E / B B+L B / A E D+L",
    ),
    "ingredient": _on_a_board(
        N_("Cherries"),
        N_("Clear the candies under the cherries to bring them down to the arrows."),
        "D i E / C C C",
    ),
    "frosting": _on_a_board(
        N_("Frosting"),
        N_("Match beside frosting, or hit it, to peel it one layer at a time."),
        "A C E / D D D / f1 f2 f3",
    ),
    "double jelly": _on_a_board(
        N_("Thick jelly"),
        N_("Thick jelly has two layers. Match on it twice to clear it."),
        "A C E / D+JJ D+JJ D+JJ / B+J A+J C+J",
    ),
    "jelly": _on_a_board(
        N_("Jelly"),
        N_("Match or hit the candies on top of jelly to clear it."),
        "A C E / D+J D+J D+J / B A C",
    ),
    "split board": _on_a_board(
        N_("Split board"),
        N_("No match or swap crosses between the parts of this board, but blasts do."),
        "C . E / A- . D / B . C",
    ),
    "hole": _on_a_board(
        # Translators: Holes in the board.
        N_("Gaps"),
        N_("Candies fall straight past a gap, but a match cannot cross it."),
        "D A E / C . C / B E A",
    ),
    "six colours": _on_a_board(
        N_("Six colours"),
        N_("Yellow stars make six colours, so matches are harder to find."),
        "A B C / F F F / D E A",
    ),
    "making specials": with_icon(
        N_("Making specials"),
        N_("A goal that shows a special counts each one that you make."),
        "candy/blue/row",
    ),
}
_MATCHING = _on_a_board(
    # Translators: A heading: lining up candies of one colour.
    N_("Matching"),
    N_("Swap two neighbours to make a line of three, or a square of four."),
    "D A C / A B A / E C D",
    "b1-b2",
)
_SPECIALS = (
    _made_from(
        N_("Striped"),
        N_("Line up four to make one. Match it to clear a whole row or column."),
        "D D D D",
        "candy/blue/row",
    ),
    _made_from(
        N_("Wrapped"),
        N_("Match a T or an L to make one. Match it, and it bursts twice."),
        "E E E / E . . / E . .",
        "candy/purple/wrapped",
    ),
    _made_from(
        N_("Fish"),
        N_("Match a square to make one. Match it, and it darts at jelly or a block if it can."),
        "B B / B B",
        "candy/orange/fish",
    ),
    _made_from(
        N_("Colour bomb"),
        N_("Line up five to make one. Swap it with a candy to clear that colour."),
        "A A A A A",
        "candy/bomb",
    ),
    _on_a_board(
        N_("Combinations"),
        N_("Swap any two specials together for a far bigger blast."),
        "D- E# / B> *",
        "a1-b1",
    ),
)
_BOOSTERS = {
    "smash": with_icon(N_("Smash"), N_("Hit any one cell. It costs no move."), "booster/smash"),
    "swap": with_icon(
        N_("Swap"), N_("Swap any two neighbours, match or not. It costs no move."), "booster/swap"
    ),
    "mix": with_icon(N_("Mix"), N_("Shuffle the candies. It costs no move."), "booster/mix"),
}


def things_on(board: Board) -> set[str]:
    """With what they lead to. Sliding shows only where something is in the way."""
    things = features_on(board)
    has_walls = "empty" in things or any(
        piece.is_barrier and not piece.is_hole for piece in board.pieces.values()
    )
    follow = {"sliding": board.terrain.slides and has_walls, "chocolate": "fountain" in things}
    return things | {thing for thing in follow if follow[thing]}


def how_to_play(things: Collection[str], *of_the_mode: Lesson) -> list[Lesson]:
    """What is particular to this board leads. `things` may name boosters too."""
    return [
        *(lesson for thing, lesson in ON_SOME_BOARDS.items() if thing in things),
        _MATCHING,
        *of_the_mode,
        *_SPECIALS,
        *(lesson for item, lesson in _BOOSTERS.items() if item in things),
    ]
