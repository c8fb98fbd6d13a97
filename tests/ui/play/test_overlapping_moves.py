"""Swipes at random moments, in every candy mode, with each plain candy followed frame by frame."""

from contextlib import closing
from copy import copy
from itertools import count
from math import dist
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.hosts.headless import MemoryStorage
from game.progress.game import Game
from game.progress.replay import encode
from game.progress.session import Session
from game.rules.candy.mode import MODE as CANDY
from game.rules.match3.board import Board
from game.rules.match3.matching import find_matches
from game.rules.match3.pieces import PLAIN
from game.rules.match3.recording import Shuffled
from game.rules.match3.swaps import Swap, exchanged, legal_swaps
from game.rules.modes import daily_mode
from game.ui.boards.candy.skin import CandySkin
from game.ui.core.host_events import Pointer
from game.ui.look.effects import FLIGHT_TIME
from tests.games import on_level, played, saved_game, store, timed
from tests.player import Player
from tests.rules.candy.boards import random_board
from tests.ui.boards.test_candy_board import check_shown, pasted
from tests.ui.boards.test_terrain import EVERYTHING

SWIPES = 14
# In cells: a hurried fall from the top of the board, at 60 frames a second.
LONGEST_STEP = 2.5


class Seen(NamedTuple):
    place: tuple[float, float]
    is_standing: bool
    # Part of it is at each end of a portal, or of a belt that wraps.
    is_cut: bool = False


class Watcher:
    """Equal candies are one object, so it gives each its own, and notes where that is drawn."""

    def __init__(self, patch):
        self.drawn, self.moves, self.session = {}, [], None
        self._drawing, self._gone = {}, set()
        numbers, shared = count(), set(map(id, PLAIN))
        new, resume, play = Board.__new__, Session.resume, Session.play
        standing, poses = CandySkin.draw_standing, CandySkin.draw_poses

        def new_board(cls, width, height, pieces, *rest, **named):
            for cell, piece in pieces.items():
                if id(piece) in shared:
                    pieces[cell] = copy(piece)
                    pieces[cell].number = next(numbers)
            return new(cls, width, height, pieces, *rest, **named)

        def resume_session(session):
            self.session = session
            resume(session)

        def play_move(session, move):
            recording = play(session, move)
            self.moves.append((move, recording))
            return recording

        def draw_standing(skin, canvas, grid, pieces, jelly):
            for cell, piece in (pieces := list(pieces)):
                self._note(piece, Seen(cell, is_standing=True))
            standing(skin, canvas, grid, pieces, jelly)

        def draw_poses(skin, canvas, grid, moving):
            for pose in (moving := list(moving)):
                place = pose.cell.row + pose.down, pose.cell.column + pose.across
                self._note(pose.piece, Seen(place, False, is_cut=bool(pose.window)))
            poses(skin, canvas, grid, moving)

        patch.setattr(Board, "__new__", new_board)
        patch.setattr(Session, "resume", resume_session)
        patch.setattr(Session, "play", play_move)
        patch.setattr(CandySkin, "draw_standing", draw_standing)
        patch.setattr(CandySkin, "draw_poses", draw_poses)
        self.is_watching = False

    def _note(self, piece, seen):
        # One that waits a whole cell above the board is hidden by its frame.
        if self.is_watching and hasattr(piece, "number") and seen.place[0] > -1:
            twin = self._drawing.get(piece.number)
            assert not twin or (twin.is_cut and seen.is_cut), f"drawn twice, at {seen.place}"
            self._drawing[piece.number] = seen

    def step(self, player):
        self._drawing, frames = {}, player.frames
        player.step()
        if player.frames == frames or not self._drawing:
            return
        assert self._gone.isdisjoint(self._drawing), "a candy went, and came back"
        terrain = position_in(self.session.game).board.terrain
        leaps = [*terrain.portals, *((belt[-1], belt[0]) for belt in terrain.belts)]
        for number in self.drawn.keys() & self._drawing.keys():
            was, now = self.drawn[number], self._drawing[number]
            reach = 0 if was.is_standing and now.is_standing else LONGEST_STEP
            ways = (dist(was.place, start) + dist(end, now.place) for start, end in leaps if reach)
            assert min([dist(was.place, now.place), *ways]) <= reach, f"a jump from {was} to {now}"
        self._gone |= self.drawn.keys() - self._drawing.keys()
        self.drawn = self._drawing

    def shows(self, piece, cell):
        """Whether a plain candy is on its cell, give or take a wiggle."""
        return piece.number in self.drawn and dist(self.drawn[piece.number].place, cell) < 0.2

    def stands(self, piece, cell):
        return self.drawn.get(getattr(piece, "number", None)) == (cell, True)


def trail(storage, chance):
    number = chance.choice([9, 16, 41, 76, 86, 87, 91, 101, 120])
    level = on_level(number, chance.randrange(1000), moves_left=chance.choice([4, 30]))
    return "mode=trail", store(storage, level)


def time_attack(storage, chance):
    return "mode=time", store(storage, timed(chance.randrange(1, 9)))


def daily(storage, chance):
    day = next(day for day in count(20_000 + chance.randrange(99)) if daily_mode(day) == "candy")
    return f"mode=daily&seed={day}", played(0, day, "daily")


def practice(storage, chance):
    text = random_board(chance, smallest=7)
    return pasted(text), Game.start(CANDY, 0, {"board": text})


def sliding(storage, chance):
    setup, seed = {"board": EVERYTHING, "gravity": "slide"}, chance.randrange(1000)
    return pasted(EVERYTHING, seed, "slide"), Game.start(CANDY, seed, setup)


def challenge(storage, chance):
    game = on_level(41, chance.randrange(1000))
    return f"challenge={encode(game.play(game.mode.hint(game.state))[0])}", game


def position_in(game):
    return game.state.position if game.mode.name == "daily" else game.state


def cells_in_play(board, swap):
    matches = find_matches(exchanged(board, swap))
    return {*swap, *(cell for match in matches for cell in match.cells)}


def choose_swap(chance, board, watcher):
    """Mostly one that can be seen, and otherwise one that is yet to be, or any at all."""
    legal = legal_swaps(board)
    seen = [one for one in legal if all(watcher.stands(board.pieces[c], c) for c in one)]
    cell = chance.choice(list(board.pieces))
    anyhow = [Swap(cell, other) for other in board.neighbours[cell]]
    return chance.choice(chance.choice([seen, seen, legal, anyhow]) or anyhow)


def swipe(player, swap):
    start, end = (player.centre(cell) for cell in swap)
    for event in (Pointer("down", *start), Pointer("move", *end), Pointer("up", *end)):
        player.host.client.handle(event, player.now)
    player.host.wants_frame = True


def is_busy(player):
    return dict(player.nodes("grid")[0].states)["busy"] == "true"


def swipe_at_random(player, watcher, chance):
    """How many of the swipes were taken early."""
    early, is_shuffling = 0, False
    for _ in range(SWIPES):
        game = watcher.session.game
        board, made, was_busy = position_in(game).board, len(watcher.moves), is_busy(player)
        if game.is_over and not was_busy:
            break
        swap = choose_swap(chance, board, watcher)
        pieces = {cell: board.pieces[cell] for cell in cells_in_play(board, swap)}
        is_legal = min(swap, swap.reversed) in legal_swaps(board) and not game.is_over
        is_shuffling &= was_busy
        swipe(player, swap)
        taken = [one for one in watcher.moves[made:] if getattr(one[0], "swap", one[0])]
        if taken:
            [(move, recording)] = taken
            assert is_legal
            assert getattr(move, "swap", move) == swap
            is_shuffling |= any(isinstance(step, Shuffled) for step in recording)
            plain = {cell: one for cell, one in pieces.items() if hasattr(one, "number")}
            assert not was_busy or all(watcher.shows(one, cell) for cell, one in plain.items())
            early += was_busy
        elif is_legal and not is_shuffling:
            assert was_busy
            assert not all(watcher.stands(one, cell) for cell, one in pieces.items())
        for _ in range(chance.choice([1, 3, 8, 15, 25])):
            watcher.step(player)
            if watcher.session.game.is_over and not is_busy(player):
                break
    return early


def check_screen(player, game):
    position = position_in(game)
    check_shown(player, position.board)
    assert player.figure("Score") == position.score
    if game.mode.name == "trail":
        assert {goal: player.figure(f"Goal: {goal}") for goal in position.wanted} == position.wanted
        assert player.figure("Moves") == position.moves_left * (position.outcome != "won")
    elif game.mode.name == "time":
        assert (player.figure("Level"), player.figure("Time")) == (
            position.level,
            -(-position.clock // 1000),
        )
    else:
        assert player.figure("Moves") == getattr(game.state, "moves_left", position.moves)


@pytest.mark.parametrize("deal", [trail, time_attack, daily, practice, sliding, challenge])
def test_swipes_at_any_moment_make_the_game_of_those_that_were_taken(deal):
    early = []

    # A smaller seed is no simpler a game.
    @settings(max_examples=4, phases=[Phase.generate])
    @given(st.integers(0, 2**32))
    def play_one(seed):
        with pytest.MonkeyPatch.context() as patch:
            chance, storage, watcher = Random(seed), MemoryStorage(), Watcher(patch)
            query, game = deal(storage, chance)
            with closing(Player(storage, query)) as player:
                player.press("x")
                player.settle()
                player.wait(0.7)
                watcher.is_watching = True
                early.append(swipe_at_random(player, watcher, chance))
                while is_busy(player):
                    watcher.step(player)
                watcher.is_watching = False
                for move, _ in watcher.moves:
                    game, _ = game.play(move)
                # For the last sparks to reach the goals. A clock would run meanwhile.
                player.wait(0 if deal is time_attack else FLIGHT_TIME)
                check_screen(player, game)
                if deal in (trail, time_attack):
                    assert saved_game(storage, game.mode.name).state == game.state

    play_one()
    assert sum(early) >= len(early), "hardly any moves overlapped"
