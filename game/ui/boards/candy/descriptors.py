"""One descriptor for each kind of candy piece: its sprite, sounds, words and goal."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from game.messages import N_, _, ngettext
from game.rules.candy.credits import BROKEN, COLOUR_NAMES, JELLY, MADE
from game.rules.candy.obstacles.lock import Lock
from game.rules.match3.pieces import Piece


class GoalWords(NamedTuple):
    name: str
    icon: str
    # How a level asks for so many, within a list, and how a mission does.
    in_level: Callable[[int], str]
    in_mission: Callable[[int], str]


class Descriptor(NamedTuple):
    # "{candy}" stands for its colour's art, and "{piece}" for the piece itself.
    sprite: str | Callable[[Any], str]
    # For a screen reader. "{colour}" stands for its colour's name.
    words: str | Callable[[Any], str]
    goal: GoalWords | None = None
    made_sound: str = ""
    broken_sound: str = ""
    # The sprites that it breaks into, if they are not its colour's.
    crumbs: str = ""
    # Why it cannot be swapped.
    refusal: str = ""
    # Whether it leaves by the bottom of its cell, and not with a pop.
    drops_out: bool = False


# Translators: A piece on the board. Its bare name is spoken for a cell, or in "Goal: {goal}".
# "make", "break" and so on in lower case are orders, which go into a list of a level's goals. With
# a capital they are missions. {colour} is like "red".
DESCRIPTORS = {
    "plain": Descriptor("{candy}", N_("{colour}")),
    "striped": Descriptor(
        lambda piece: "{candy}/row" if piece.clears_row else "{candy}/column",
        N_("{colour} striped"),
        GoalWords(
            N_("striped"),
            "candy/blue/row",
            lambda n: ngettext("make {count} striped", "make {count} striped", n),
            lambda n: ngettext("Make {count} striped candy", "Make {count} striped candies", n),
        ),
        made_sound="make-striped",
    ),
    "wrapped": Descriptor(
        "{candy}/wrapped",
        N_("{colour} wrapped"),
        GoalWords(
            N_("wrapped"),
            "candy/purple/wrapped",
            lambda n: ngettext("make {count} wrapped", "make {count} wrapped", n),
            lambda n: ngettext("Make {count} wrapped candy", "Make {count} wrapped candies", n),
        ),
        made_sound="make-wrapped",
    ),
    # A wrapped candy between its two blasts.
    "primed": Descriptor("{candy}/wrapped", N_("{colour}")),
    "fish": Descriptor(
        "{candy}/fish",
        N_("{colour} fish"),
        GoalWords(
            N_("fish"),
            "candy/orange/fish",
            lambda n: ngettext("make {count} fish", "make {count} fish", n),
            lambda n: ngettext("Make {count} fish", "Make {count} fish", n),
        ),
        made_sound="make-fish",
    ),
    "colour bomb": Descriptor(
        "candy/bomb",
        N_("colour bomb"),
        GoalWords(
            N_("colour bombs"),
            "candy/bomb",
            lambda n: ngettext("make a colour bomb", "make {count} colour bombs", n),
            lambda n: ngettext("Make {count} colour bomb", "Make {count} colour bombs", n),
        ),
        made_sound="make-bomb",
    ),
    "lock": Descriptor(
        "lock",
        N_("{piece}, locked"),
        GoalWords(
            N_("locks"),
            "lock/goal",
            lambda n: ngettext("break a lock", "break {count} locks", n),
            lambda n: ngettext("Break {count} lock", "Break {count} locks", n),
        ),
        broken_sound="unlock",
        crumbs="crumb/lock",
        refusal=N_("A locked piece cannot move"),
    ),
    "chocolate": Descriptor(
        "chocolate",
        N_("chocolate"),
        GoalWords(
            N_("chocolate"),
            "chocolate",
            lambda n: ngettext("crush {count} chocolate", "crush {count} chocolate", n),
            lambda n: ngettext("Crush {count} chocolate", "Crush {count} chocolates", n),
        ),
        broken_sound="crunch",
        crumbs="crumb/chocolate",
        refusal=N_("Chocolate cannot move"),
    ),
    "fountain": Descriptor(
        "fountain", N_("chocolate fountain"), refusal=N_("Chocolate fountain cannot move")
    ),
    "frosting": Descriptor(
        "frosting/{piece.layers}",
        lambda piece: (
            ngettext("frosting, {count} layer", "frosting, {count} layers", piece.layers)
            if piece.layers > 1
            else _("frosting")
        ),
        GoalWords(
            N_("frosting"),
            "frosting/1",
            lambda n: ngettext("peel a layer of frosting", "peel {count} layers of frosting", n),
            lambda n: ngettext(
                "Peel {count} layer of frosting", "Peel {count} layers of frosting", n
            ),
        ),
        broken_sound="frosting",
        crumbs="crumb/frosting",
        refusal=N_("Frosting cannot move"),
    ),
    "swirl": Descriptor(
        "swirl",
        N_("licorice swirl"),
        goal=GoalWords(
            N_("swirls"),
            "swirl",
            lambda n: ngettext("clear a swirl", "clear {count} swirls", n),
            lambda n: ngettext("Clear {count} swirl", "Clear {count} swirls", n),
        ),
        broken_sound="swirl",
        crumbs="crumb/swirl",
    ),
    "egg": Descriptor(
        "egg",
        N_("mystery egg"),
        goal=GoalWords(
            N_("eggs"),
            "egg",
            lambda n: ngettext("hatch an egg", "hatch {count} eggs", n),
            lambda n: ngettext("Hatch {count} egg", "Hatch {count} eggs", n),
        ),
        broken_sound="hatch",
        crumbs="crumb/egg",
    ),
    "ingredient": Descriptor(
        "ingredient",
        N_("ingredient"),
        goal=GoalWords(
            N_("ingredients"),
            "ingredient",
            lambda n: ngettext("bring the cherries home", "bring {count} cherries home", n),
            lambda n: ngettext("Bring home {count} cherry", "Bring home {count} cherries", n),
        ),
        broken_sound="collect",
        drops_out=True,
    ),
    "countdown": Descriptor("{candy}/timer", N_("{colour} countdown bomb, fuse {piece.fuse}")),
    "hole": Descriptor("", N_("hole")),
    "empty": Descriptor("", N_("empty"), refusal=N_("There is nothing there to swap with")),
    # It is larger than a cell, so cake.py draws it.
    "cake": Descriptor(
        "",
        lambda piece: ngettext("cake, {count} slice", "cake, {count} slices", piece.slices),
        goal=GoalWords(
            N_("cake"),
            "cake/goal",
            lambda n: ngettext("take a slice of cake", "take {count} slices of cake", n),
            lambda n: ngettext("Take {count} slice of cake", "Take {count} slices of cake", n),
        ),
        broken_sound="slice",
        crumbs="crumb/cake",
        refusal=N_("The cake cannot move"),
    ),
}


# Written out, since a colour agrees with its noun in most languages.
# Translators: Goals that count candies. Those in lower case go into a list.
_COLLECTING = {
    "red": (
        lambda n: ngettext("collect {count} red", "collect {count} red", n),
        lambda n: ngettext("Collect {count} red candy", "Collect {count} red candies", n),
    ),
    "orange": (
        lambda n: ngettext("collect {count} orange", "collect {count} orange", n),
        lambda n: ngettext("Collect {count} orange candy", "Collect {count} orange candies", n),
    ),
    "yellow": (
        lambda n: ngettext("collect {count} yellow", "collect {count} yellow", n),
        lambda n: ngettext("Collect {count} yellow candy", "Collect {count} yellow candies", n),
    ),
    "green": (
        lambda n: ngettext("collect {count} green", "collect {count} green", n),
        lambda n: ngettext("Collect {count} green candy", "Collect {count} green candies", n),
    ),
    "blue": (
        lambda n: ngettext("collect {count} blue", "collect {count} blue", n),
        lambda n: ngettext("Collect {count} blue candy", "Collect {count} blue candies", n),
    ),
    "purple": (
        lambda n: ngettext("collect {count} purple", "collect {count} purple", n),
        lambda n: ngettext("Collect {count} purple candy", "Collect {count} purple candies", n),
    ),
}
# By the rules' name for what is counted.
GOALS = {
    **{name: GoalWords(name, f"candy/{name}", *_COLLECTING[name]) for name in COLOUR_NAMES},
    JELLY: GoalWords(
        N_("jelly"),
        "jelly/1",
        lambda n: _("clear all the jelly"),
        lambda n: ngettext("Clear {count} layer of jelly", "Clear {count} layers of jelly", n),
    ),
    **{(BROKEN | MADE)[kind]: one.goal for kind, one in DESCRIPTORS.items() if one.goal},
}


def art_of(colour: int) -> str:
    """What the names of a colour's sprites start with."""
    return f"candy/{COLOUR_NAMES[colour]}"


@cache
def glow_of(colour: int | None) -> str:
    return "glow/white" if colour is None else f"{art_of(colour)}/glow"


@cache
def sprites_of(piece: Piece) -> tuple[str, ...]:
    """From the bottom up."""
    sprite = DESCRIPTORS[piece.kind].sprite
    name = sprite(piece) if callable(sprite) else sprite
    own = [name.format(candy=art_of(piece.colour or 0), piece=piece)] if name else []
    return *(sprites_of(piece.held) if isinstance(piece, Lock) else ()), *own


def words_for(piece: Piece, colour: str | None = None) -> str:
    """`colour` is said in place of the piece's own."""
    words, colour = DESCRIPTORS[piece.kind].words, colour or _(COLOUR_NAMES[piece.colour or 0])
    if isinstance(piece, Lock):
        return _(str(words), piece=words_for(piece.held, colour))
    return words(piece) if callable(words) else _(words, colour=colour, piece=piece)
