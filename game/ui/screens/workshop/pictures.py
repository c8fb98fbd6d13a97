"""The sprites and words for a draft's cells and for the brushes, from each piece's descriptor."""

from functools import cache

from game.levels import brushes
from game.levels.draft import BELT, ENTRANCE, OUTLET, Square
from game.messages import N_, NP_, _, sentence_case
from game.rules.candy.obstacles.cake import Cake
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.terrain_text import DISPENSER
from game.rules.candy.text import RANDOM
from game.rules.match3.pieces import EMPTY
from game.rules.trail.level import SCORE
from game.ui.boards.candy.descriptors import GOALS, art_of, sprites_of, words_for
from game.ui.play.candy.rulebook import ON_SOME_BOARDS

_ANY = "candy/any"
MARK_SPRITES = {
    ENTRANCE: "brush/portal",
    OUTLET: "brush/portal",
    BELT: "brush/conveyor",
    DISPENSER: "brush/dispenser",
}
# The sprite, name and rulebook page of each brush that no piece's descriptor covers.
_OTHERS = {
    brushes.ERASER: ("brush/eraser", N_("Eraser"), ""),
    brushes.JELLIES[0]: ("jelly/1", N_("Jelly"), "jelly"),
    brushes.JELLIES[1]: ("jelly/2", N_("Double jelly"), "double jelly"),
    brushes.LOCK: (GOALS["locks"].icon, N_("Lock"), "lock"),
    brushes.CAKE: (GOALS["cake"].icon, N_("Cake"), "cake"),
    brushes.PORTAL: (MARK_SPRITES[ENTRANCE], N_("Portal"), ""),
    brushes.CONVEYOR: (MARK_SPRITES[BELT], N_("Conveyor"), ""),
    brushes.SPOUT: (MARK_SPRITES[DISPENSER], N_("Dispenser"), "dispenser"),
    brushes.COUNTDOWN: (f"{_ANY}/timer", N_("Countdown bomb"), "countdown"),
    Ingredient().token: (GOALS[Ingredient.credit].icon, N_("Cherry"), ""),
    RANDOM: (_ANY, N_("Any colour"), ""),
    "?-": (f"{_ANY}/row", N_("Striped across"), ""),
    "?|": (f"{_ANY}/column", N_("Striped down"), ""),
    "?#": (f"{_ANY}/wrapped", N_("Wrapped"), ""),
    "?>": (f"{_ANY}/fish", NP_("one candy", "Fish"), ""),
    ".": ("brush/hole", N_("Hole"), ""),
    EMPTY.token: ("brush/empty", N_("Empty cell"), ""),
}
# Where how to paint a thing is less plain than what it does.
_TIPS = {
    brushes.ERASER: N_("Tap or drag to make cells plain again."),
    brushes.PORTAL: N_("Tap where candy falls in, and then where it comes out."),
    brushes.CONVEYOR: N_("Drag the way that it should run. A tap turns one cell."),
    Ingredient().token: N_("Players must bring it down to the bottom of the board."),
    RANDOM: N_("These candies are dealt at random in each game."),
    ".": N_("Cut cells out to give the board a shape."),
    EMPTY.token: N_("It stays empty until candy can reach it, so put a block above it."),
}


@cache
def piece_sprites(square: Square) -> tuple[str, ...]:
    sprites = sprites_of(square.piece)
    if square.name.startswith(RANDOM):
        return tuple(sprite.replace(art_of(0), _ANY) for sprite in sprites)
    return sprites


@cache
def sprites_on(square: Square) -> tuple[str, ...]:
    """Enough to know a cell by, at a few pixels across."""
    jelly = [f"jelly/{square.jelly}"] if square.jelly else []
    cake = [GOALS["cake"].icon] if isinstance(square.piece, Cake) else []
    is_plain = square.name == RANDOM and not square.is_locked
    pieces = () if is_plain and (jelly or square.marks) else piece_sprites(square)
    return *jelly, *cake, *pieces, *(MARK_SPRITES[mark[0]] for mark in square.marks)


def colour_of(square: Square) -> str | None:
    """For a cell's words, where its piece's own colour is only a stand-in."""
    return _("any colour") if square.name.startswith(RANDOM) else None


def goal_name(goal: str) -> str:
    if goal == Ingredient.credit:
        return _("cherries")
    return _("score") if goal == SCORE else _(GOALS[goal].name)


def brush_sprite(brush: str) -> str:
    return _OTHERS[brush][0] if brush in _OTHERS else piece_sprites(Square(brush))[0]


def brush_name(brush: str) -> str:
    return (
        _(_OTHERS[brush][1]) if brush in _OTHERS else sentence_case(words_for(Square(brush).piece))
    )


def brush_tip(brush: str) -> str:
    page = _OTHERS[brush][2] if brush in _OTHERS else Square(brush).piece.kind
    if brush in _TIPS:
        tip = _(_TIPS[brush])
    elif page in ON_SOME_BOARDS:
        tip = _(ON_SOME_BOARDS[page].words)
    else:
        tip = _("Tap or drag to paint it. Tap it again to take it off.")
    return _("{name}: {tip}", name=brush_name(brush), tip=tip)
