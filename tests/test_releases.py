"""What a release made must open, whole, for ever. These fixtures are never made again."""

import json

import pytest

from game.levels.campaign import archived_level
from game.levels.chapters import LEVEL_NUMBERS
from game.progress import replay
from game.progress.daily import streak_on
from game.progress.game import game_at
from game.progress.imports import read_import
from game.progress.ranks.exports import ranks_in
from game.progress.rewards.dates import day_of
from game.progress.rewards.streak import streak
from game.progress.trail.standing import next_level, total_stars
from game.progress.trail.stock import stock
from game.rules.modes import TABLES
from game.tools.bots import BOTS, play_out
from game.ui.core.host_events import FileChosen
from tests.games import FIXTURES, saved
from tests.replays import RELEASED as REPLAYS

FOLDER = FIXTURES / "release-1"
SAVE = (FOLDER / "save.json").read_bytes()
FACTS = json.loads((FOLDER / "save-facts.json").read_text())


def test_the_replays_cover_every_mode_and_level():
    games = [replay.read(made["code"]) for made in REPLAYS]
    modes = {"trail", "cascade", "drop", "gem11", "time", "daily", "candy"}
    assert {game.mode.name for game in games} == modes
    assert {game.setup.get("level") for game in games} == {None, *LEVEL_NUMBERS}


@pytest.mark.parametrize("made", REPLAYS, ids=lambda made: made["name"])
def test_a_released_replay_plays_to_the_same_end(made):
    game = replay.read(made["code"])
    *_, last = replay.play_through(game)
    assert (len(game.moves), last.score) == (made["moves"], made["score"])
    assert game.mode.snapshot(last)["board"] == made["board"]
    assert (not game.mode.legal_moves(last)) == made["over"]


def test_a_released_attempt_is_finished_on_its_own_level_and_its_replay_verifies():
    start = game_at(TABLES[0], read_import(SAVE).game("trail"))
    assert start.state.level == archived_level(start.state.number)
    end = play_out(start, BOTS["lookahead"], 100)
    assert end.is_over
    assert replay.verify(replay.encode(end)).verified


def test_a_released_save_keeps_every_field():
    written, made = read_import(SAVE).to_json(), json.loads(SAVE)["data"]
    assert {name: written[name] for name in made} == made


def test_a_released_save_imports_on_a_new_device(storage, open_game):
    player = open_game(today=FACTS["today"])
    player.send(FileChosen(SAVE))
    profile = saved(storage)
    assert (next_level(profile), total_stars(profile)) == (FACTS["next level"], FACTS["stars"])
    assert stock(profile)._asdict() == FACTS["stock"]
    assert (streak(profile).wins, streak(profile).best) == (FACTS["streak"], FACTS["best streak"])
    assert streak_on(profile, day_of(FACTS["today"])) == FACTS["daily streak"]
    assert len(ranks_in(SAVE)) == FACTS["ranks"]
    tables = {table.key: table for table in TABLES}
    assert len(FACTS["games"]) == 7
    for key, facts in FACTS["games"].items():
        game = game_at(tables[key], profile.game(key))
        after, _ = game.play(game.mode.parse_move(facts["next move"]))
        assert (game.state.score, after.state.score) == (facts["score"], facts["score after"])
