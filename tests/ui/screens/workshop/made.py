"""Levels from the Workshop, and what a player does with them."""

import re
from urllib.parse import urlsplit

from game.levels.campaign import MODE
from game.levels.draft import Draft
from game.progress.replay import encode, read
from game.progress.workshop.kept import KeptLevel, levels_in, with_level
from game.progress.workshop.sending import deal
from game.rules.trail.level_text import parse_level
from game.ui.core.host_events import Activate, Edited, Pointer
from game.ui.play.coach import HINT_DELAY
from tests.games import hinted, profile_with, saved

OPEN = "/".join(["? ? ? ? ?"] * 5)


def level_text(board=OPEN, **fields):
    """Unless it is given other goals, any move wins it."""
    usual = {"name": "Quick", "goals": "score 10", "moves": 15, "stars": "2000 4000"}
    lines = (f"{name}: {value}\n" for name, value in (usual | fields).items())
    return Draft.from_text("".join(lines) + f"gravity: slide\nboard: {board}").text


def played_out(text, seed=1):
    game = deal(parse_level(text), seed)
    while game.state.outcome == "playing":
        game = hinted(game)
    return game


def with_levels(profile=None, **levels):
    """Each is kept under "d-" and its name here."""
    profile = profile or profile_with()
    for name, level in levels.items():
        kept = level if isinstance(level, KeptLevel) else KeptLevel(level)
        profile = with_level(profile, f"d-{name}", kept)
    return profile


QUICK, FROM_ADA = level_text(), level_text(name="From Ada")
DOOMED = level_text(OPEN[:-1] + "F!1", name="Doomed", goals="red 900")
WIN = played_out(FROM_ADA)
CODE, OWN = encode(WIN), "d-own"
EDIT, TEST = f"screen=workshop&edit={OWN}", f"screen=workshop&test={OWN}"
PLACES = ["screen=workshop", EDIT, TEST, f"custom={CODE}"]
SHELF = with_levels(
    profile_with(reached=4),
    sent=KeptLevel(FROM_ADA, CODE, is_sent=True),
    newer=KeptLevel("lasers: 3\n" + QUICK),
    doomed=DOOMED,
    faulty=level_text(
        "/".join(["A A A ? ? ? ? ? ?", *["? ? ? ? ? ? ? ? ?"] * 8]),
        name="W" * 24,
        goals="score 250000, red 100, colour bombs 2, ingredients 2",
    ),
    own=KeptLevel(QUICK, encode(played_out(QUICK))),
)


def kept_in(storage):
    return list(levels_in(saved(storage)).values())


def draft_in(storage):
    """The one that was changed last."""
    return Draft.from_text(kept_in(storage)[0].text)


def paint(player, brush, *strokes):
    """A stroke is a cell, or two with a hyphen between."""
    [swatch] = [node for node in player.nodes("button") if node.name == brush]
    player.send(Activate(swatch.id))
    for stroke in strokes:
        cells = stroke.split("-")
        player.send(Pointer("down", *player.centre(cells[0])))
        player.send(Pointer("move", *player.centre(cells[-1])))
        player.send(Pointer("up", *player.centre(cells[-1])))


def type_in(player, field, text):
    player.activate(field)
    player.send(Edited(player.node(field).id, text))
    player.press("Enter")
    player.step()


def await_board(player):
    player.wait(1)
    if "Got it" in player.names("button"):
        player.choose("Got it")


def play_to_the_end(player):
    """Of a level that one move ends, by the game's hint. It returns the title of the ending."""
    await_board(player)
    player.press("h")
    player.wait(HINT_DELAY + 1)
    player.drag(*re.findall(r"\b[a-i][1-9]\b", player.announcement, re.ASCII)[-2:])
    return player.await_dialog()


def play_the_solution(player, code=CODE):
    await_board(player)
    for move in read(code).moves:
        player.settle()
        player.play(MODE.parse_move(move))
    return player.await_dialog()


def shared_query(player):
    address = urlsplit(player.asked("share")[-1].split()[-1])
    return address.query or address.fragment
