"""Reads the value of each field of a level file."""

import re

from game.messages import N_, _, ngettext
from game.rules.candy.credits import CREDITS, JELLY
from game.rules.candy.obstacles.countdown import LONGEST_FUSE
from game.rules.candy.obstacles.lock import unlocked
from game.rules.errors import MalformedError, quoted
from game.rules.fields import parse_count
from game.rules.match3.board import Board
from game.rules.notation import Cell, column_name, parse_cell
from game.rules.trail.level import FEWEST_MOVES, MOST_MOVES, SCORE, Arrival

MOST_GOALS = 4
FEWEST_COLOURS, MOST_COLOURS = 4, 6
HIGHEST_SCORE = 9_999_999
# With these, a level that is written out again always fits within the limit on a file.
LONGEST_NAME, LONGEST_IDEA, LONGEST_LESSON = 24, 2000, 80
MOST_CREDITS = 999
# Invisible, but part of many emoji and of Persian and Indic words.
_JOINERS = "\u200c\u200d"

_GOAL = re.compile(r"(.*?) ?([0-9]*)")
_ARRIVAL = re.compile(r"([0-9]+) ?% up to ([0-9]+)")


def name(text: str) -> str:
    # Translators: What a level's file gives: the {what} of "{what} should be" and "{what} holds".
    return _words(N_("a name"), text, 1, LONGEST_NAME)


def idea(text: str) -> str:
    return _words(N_("an idea"), text, 0, LONGEST_IDEA)


def lesson(text: str) -> str:
    return _words(N_("a lesson"), text, 0, LONGEST_LESSON)


def moves(text: str) -> int:
    return _number(N_("moves"), text, FEWEST_MOVES, MOST_MOVES)


def colours(text: str) -> int:
    return _number(N_("colours"), text, FEWEST_COLOURS, MOST_COLOURS)


def fuse(text: str) -> int:
    # Translators: The {what} of "{what} should be".
    return _number(N_("a fuse"), text, 1, LONGEST_FUSE)


def yes_or_no(text: str) -> bool:
    if text.lower() not in ("yes", "no"):
        raise MalformedError(_("{text} should be yes or no", text=quoted(text)))
    return text.lower() == "yes"


def stars(text: str) -> tuple[int, int]:
    scores = [_number(N_("a star's score"), score, 1, HIGHEST_SCORE) for score in text.split()]
    if len(scores) != 2 or scores[0] > scores[1]:
        raise MalformedError(_("stars should be two scores, for two stars and then for three"))
    return scores[0], scores[1]


def arrival(text: str) -> Arrival:
    parts = _ARRIVAL.fullmatch(text.lower())
    if parts is None:
        raise MalformedError(_("{text} should be like '10% up to 4'", text=quoted(text)))
    return Arrival(
        # Translators: The {what} of "{what} should be": how often an obstacle arrives, or how many.
        _number(N_("the share"), parts[1], 1, 50),
        _number(N_("the most"), parts[2], 1, 20),
    )


def goals(text: str, board: Board) -> dict[str, int]:
    """A goal with no number is all that the board starts with."""
    found: dict[str, int] = {}
    for goal in text.lower().split(","):
        credit, amount = split_goal(goal)
        check_goal(goal)
        if credit in found:
            raise MalformedError(_("the goal {goal} is given twice", goal=quoted(credit)))
        if not (amount or stock_of(credit, board)):
            raise MalformedError(
                _("the goal {goal} needs a number, or some on the board", goal=quoted(credit))
            )
        most = HIGHEST_SCORE if credit == SCORE else MOST_CREDITS
        found[credit] = _number(credit, amount, 1, most) if amount else stock_of(credit, board)
    if len(found) > MOST_GOALS:
        raise MalformedError(
            ngettext(
                "there are {goals} goal; the limit is {limit}",
                "there are {goals} goals; the limit is {limit}",
                len(found),
                goals=str(len(found)),
                limit=str(MOST_GOALS),
            )
        )
    return found


def split_goal(text: str) -> tuple[str, str]:
    """Its name, and its digits if it has any."""
    parts = _GOAL.fullmatch(text.strip().lower())
    assert parts is not None
    return parts[1], parts[2]


def check_goal(text: str) -> None:
    if split_goal(text)[0] not in (SCORE, *CREDITS):
        raise MalformedError(
            _("{goal} is not a goal such as 'red 20' or 'jelly'", goal=quoted(text.strip()))
        )


def is_printable(text: str) -> bool:
    return all(char.isprintable() or char in _JOINERS for char in text)


def stock_of(credit: str, board: Board) -> int:
    """How many of an obstacle's credit a board holds."""
    if credit == JELLY:
        return sum(board.jelly.values())
    return sum(
        piece.layers
        for outer in board.pieces.values()
        for piece in {outer, unlocked(outer)}
        if piece.credit == credit
    )


def columns(text: str, board: Board) -> tuple[int, ...]:
    """None at all means every one."""
    names = [column_name(column) for column in range(board.width)]
    given = text.lower().replace(",", " ").split() or names
    if unknown := [letter for letter in given if letter not in names]:
        raise MalformedError(_("the board has no column {column}", column=quoted(unknown[0])))
    return tuple(column for column, letter in enumerate(names) if letter in given)


def cells(text: str, board: Board) -> tuple[Cell, ...]:
    found = tuple(dict.fromkeys(map(parse_cell, text.replace(",", " ").split())))
    if outside := [cell for cell in found if cell not in board.pieces]:
        raise MalformedError(_("{cell} is off the board", cell=outside[0]))
    return found


def _words(what: str, text: str, fewest: int, most: int) -> str:
    if not fewest <= len(text) <= most:
        raise MalformedError(
            _(
                "{what} should be {fewest} to {most} characters, not {length}",
                what=_(what),
                fewest=str(fewest),
                most=str(most),
                length=str(len(text)),
            )
        )
    for char in text:
        if not is_printable(char):
            raise MalformedError(
                _(
                    "{what} holds U+{code}, which is not printable",
                    what=_(what),
                    code=f"{ord(char):04X}",
                )
            )
    return text


def _number(what: str, text: str, least: int, most: int) -> int:
    try:
        return parse_count(text, most, least)
    except MalformedError:
        raise MalformedError(
            _(
                "{what} should be {least} to {most}, not {text}",
                what=_(what),
                least=str(least),
                most=str(most),
                text=quoted(text),
            )
        ) from None
