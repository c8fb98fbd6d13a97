"""The level tools: soundness, pacing, `levels check`, `levels tune`, and their bots."""

import codecs
import json
from pathlib import Path

import pytest
from PIL import Image

from game.levels import campaign
from game.levels.soundness import faults_of
from game.progress.game import Game
from game.progress.trials import star_scores
from game.progress.workshop.sending import deal
from game.rules.dice import Dice
from game.rules.trail.level_text import decode_level, parse_level
from game.rules.trail.play import begin
from game.tools.bots import BOTS, play_out
from game.tools.cli import main
from game.tools.levels import check, tuner
from game.tools.levels.curve import GENTLE, HARD, OPENING, ORDINARY, aim_of, band_of
from game.tools.levels.files import FOLDER, LevelFile, read_levels
from game.tools.levels.pacing import pacing_faults
from game.tools.levels.trials import trials
from game.tools.project import ToolError
from tests.rules.trail.levels import MODE, level, level_text, open_board

OPEN = open_board(5, 4)
SLIDE = {"gravity": "slide"}
DAM = f"{OPEN} / f1 f1 f1 f1 f1"
EASY = {"goals": "red 3", "moves": 15}


def below(row):
    return f"{row} / {OPEN}"


@pytest.fixture
def run(capsys):
    def run_one(*words):
        return main(["levels", *map(str, words)]), *capsys.readouterr()

    return run_one


@pytest.fixture
def write(tmp_path):
    def write_one(number, board=OPEN, **fields):
        path = tmp_path / f"{number:03}.txt"
        path.write_text(level_text(board, **{"name": f"Level {number}"} | fields))
        return path

    return write_one


@pytest.mark.parametrize(
    ("board", "fields", "fault"),
    [
        (below("A A A ? ?"), {}, "open at rest: a1 is already in a match"),
        ("? ? ?", {}, "with a move"),
        (below("A!0 ? ? ? ?"), {}, "no fuse left"),
        (OPEN, {"goals": "yellow 5"}, "no yellow arrives"),
        (open_board(4, 4), {"goals": "colour bombs 1"}, "no room to make colour bombs"),
        (open_board(3, 3), {"goals": "striped 1"}, "no room to make striped"),
        (open_board(6, 2), {"goals": "wrapped 1"}, "no room to make wrapped"),
        (open_board(6, 1), {"goals": "fish 1"}, "no room to make fish"),
        (below("?+JJ ? ? ? ?"), {"goals": "jelly 3"}, "only ever 2"),
        (below("f3 ? ? ? ?"), {"goals": "frosting 4"}, "only ever 3"),
        (OPEN, {"goals": "swirls 1"}, "only ever 0"),
        (OPEN, {"goals": "chocolate 1"}, "only ever 0"),
        (". . . . ?+J / ? ? ? ? . / ? ? ? ? .", {"goals": "jelly"}, "nothing reaches e1"),
        (below("o+J ? ? ? ?"), {"goals": "jelly"}, "nothing reaches a1"),
        (below("i ? i ? i"), {"goals": "ingredients"}, "more ingredients"),
        (below("i ? ? ? ?"), {}, "more ingredients"),
        (f"{OPEN} / i ? ? ? ?", {"goals": "ingredients"}, "starts at its exit"),
        (below("o ? ? ? ?"), {"goals": "ingredients 1"}, "no way in"),
        (f"{OPEN} / o ? ? ? ?", {"goals": "ingredients 1"}, "fountain on a5"),
        (f"{OPEN} / ? _ ? ? ?", SLIDE, "b5 is empty, but a piece would fall into it"),
        (f"{OPEN} / o o o o o / ? ? ? ? ?", SLIDE | {"goals": "ingredients 1"}, "stuck for ever"),
        (f"{OPEN} / ?+V ?+V ?+V ?+V ?+V", SLIDE | {"goals": "ingredients 1"}, "stuck for ever"),
        ("? ? ? . o / ? ? ? . _+J / ? ? ? . _", SLIDE | {"goals": "jelly"}, "nothing reaches e2"),
        ("? ? ? . f1 f1 / ? ? ? . _ _ / ? ? ? . _ _", SLIDE | {"goals": "striped 1"}, "no room"),
        ("o o o o / A A B A", SLIDE, "no new candy can get"),
    ],
)
def test_each_unsoundness_is_caught(board, fields, fault):
    found, *others = (one.cause for one in faults_of(level(board, **fields)))
    assert fault in found
    assert others == [found.replace("a1", cell) for cell in ("b1", "c1") if "a match" in fault]


@pytest.mark.parametrize(
    ("board", "fields"),
    [
        (OPEN, {"goals": "colour bombs 1, wrapped 1, striped 1, fish 1"}),
        (OPEN, {"goals": "yellow 5", "colours": 6}),
        (OPEN, {"goals": "swirls 30", "swirls": "10% up to 3"}),
        (below("o ? ? ? ?"), {"goals": "chocolate 30"}),
        (below("i ? ? ? ?"), {"goals": "ingredients 4"}),
        ("? ? ? ? . ?+J / ? ? ? ? . .", {"goals": "jelly"}),
        (f"{DAM} / _ _ _ _ _ / f1 f1 f1 f1 f1 / _+J _ _ _ _", SLIDE | {"goals": "jelly, frosting"}),
        (f"{DAM} / _ _ _ _ _", SLIDE | {"goals": "ingredients 2"}),
        (
            f"{OPEN} / ? ? ? ? o / ? ? ? ? ?",
            SLIDE | {"goals": "ingredients 1", "ingredient_columns": "a"},
        ),
        ("? ? ? ? . o / ? ? ? ? . _+J", SLIDE | {"goals": "jelly"}),
    ],
)
def test_a_sound_level_has_no_faults(board, fields):
    assert faults_of(level(board, **fields)) == []


def file(number, board=OPEN, **fields):
    return LevelFile(number, Path(), level(board, **{"name": f"Level {number}"} | fields))


@pytest.mark.parametrize(
    ("first", "row", "fields", "feature"),
    [
        (4, "f1 ? ? ? ?", {}, "frosting"),
        (6, ". ? ? ? ?", {}, "hole"),
        (8, "?+J ? ? ? ?", {}, "jelly"),
        (12, "? ? ? ? ?", {"goals": "ingredients 1"}, "ingredient"),
        (16, "?+JJ ? ? ? ?", {}, "double jelly"),
        (21, "?+L ? ? ? ?", {}, "lock"),
        (26, "c ? ? ? ?", {}, "chocolate"),
        (31, "?+I1 ? ? ? ?+O1", {}, "portal"),
        (36, "? ? ? ? ?", {"goals": "fish 2"}, "making specials"),
        (41, "? ? ? ? ?", {"swirls": "5% up to 1"}, "swirl"),
        (46, "? ? ? ? ?", {"colours": 6}, "six colours"),
        (51, "e ? ? ? ?", {}, "egg"),
        (56, "? ? ? ? ?+V / . . . . .", SLIDE, "split board"),
        (56, "? ? ? ? ?+V / . . . . .", SLIDE, "dispenser"),
        (61, "?+BE ?+BE ? ? ?", {}, "conveyor"),
        (71, "?!9+L ? ? ? ?", {}, "countdown"),
        (71, "? ? ? ? ?", {"countdown_bombs": "5% up to 1"}, "countdown"),
        (81, "k2 k2 ? ? ? / k2 k2 ? ? ?", {}, "cake"),
        (91, "o ? ? ? ?", {}, "fountain"),
        (101, "o o ? ? ? / _+J ? ? ? ?", SLIDE, "dry jelly"),
        (111, "A-+L ? ? ? ?", {}, "locked special"),
    ],
)
def test_each_thing_is_introduced_at_its_level_and_not_before(first, row, fields, feature):
    def faults(number, board=None, **fields):
        return list(pacing_faults(file(number, board or below(row), **fields), []))

    taught = {"lesson": "Look.", "ring": "a1"}
    assert f"it has {feature}, which level {first} introduces" in faults(first - 1, **fields)
    assert faults(first, **fields, **taught) == []
    assert f"it should introduce {feature}" in faults(first, OPEN, **taught)
    assert faults(first, **fields) == ["it introduces something, so it needs a lesson and a ring"]


@pytest.mark.parametrize(
    ("this", "other", "faults"),
    [
        (file(18, goals="red 5"), file(17), []),
        (file(18), file(17, below("? ? ? ? ?")), []),
        (file(18), file(17), ["same layout and goals"]),
        (file(18, goals="red 5", name="Level 17"), file(17), ["same name"]),
        (file(9, goals="red 5", hard="yes"), file(17), ["cannot be marked hard"]),
        (file(18, goals="red 5", hard="yes"), file(17, hard="yes"), ["hard too"]),
        (file(18, goals="red 5", hard="yes"), file(19, hard="yes"), ["hard too"]),
        (file(19, goals="red 5", hard="yes"), file(17, hard="yes"), []),
    ],
)
def test_repeats_and_hard_levels_in_a_row_are_caught(this, other, faults):
    found = list(pacing_faults(this, [other]))
    assert len(found) == len(faults)
    assert all(fault in line for fault, line in zip(faults, found, strict=True))


def in_campaign(number, **fields):
    usual = SLIDE | {"idea": "One.", "board": open_board(3 + number % 9, 4)}
    made = file(number, **usual | fields)
    return made._replace(path=FOLDER / campaign.file_of(number))


@pytest.mark.parametrize(
    ("this", "fault"),
    [
        (in_campaign(24, gravity="plain"), "it should say 'gravity: slide'"),
        (in_campaign(24, idea=""), "it should say what its idea is"),
        (in_campaign(24, goals="blue 5"), "the third level running with the same kinds of goal"),
        (
            in_campaign(21, board=below("?+L ? ? ? ?"), lesson="Look.", ring="a1"),
            "lock should come back",
        ),
    ],
)
def test_the_campaign_is_held_to_its_pace(this, fault):
    others = [in_campaign(number, goals="red 5") for number in range(22, 27)]
    (found,) = pacing_faults(this, [one for one in others if one.number != this.number])
    assert fault in found


def test_every_aim_is_inside_its_band():
    plain, hard = level(OPEN), level(OPEN, hard="yes")
    assert [band_of(number, plain) for number in (10, 11, 16)] == [OPENING, ORDINARY, GENTLE]
    assert band_of(11, hard) == HARD
    assert [band[1:4] for band in (OPENING, GENTLE, ORDINARY, HARD)] == [
        (0.9, 1, (0.75, 0.75)),
        (0.8, 1, (0.75, 0.33)),
        (0.45, 0.85, (0.75, 0.33)),
        (0.2, 0.45, (0.75, 0.33)),
    ]
    for number in range(1, 121):
        for sample in (plain, hard):
            band = band_of(number, sample)
            assert band.lowest < aim_of(number, sample) < band.highest


SOUND = check.Measure(30, "Sample", ORDINARY, 20, 200, 0.6, 0.31, 0.9, 0.0, is_in_campaign=True)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"win_rate": 0.445}, "wins 44.5%, outside 45% to 85%"),
        ({"win_rate": 0.855}, "wins 85.5%"),
        ({"shuffle_rate": 0.2}, "20.0% of games need a shuffle"),
        ({"random_win_rate": 0.7}, "skill should lead by 20 points"),
        ({"two_star_rate": 0.74}, "74.0% of the casual bot's wins earn two stars or more"),
        ({"three_star_rate": 0.32}, "earn three stars, under 33%"),
        ({"level": 5, "moves_to_win": 9}, "a win takes 9 moves, not 5 to 8"),
    ],
)
def test_a_full_sample_is_judged_with_no_slack_and_a_tiny_one_with_some(change, fault):
    with pytest.raises(ToolError, match=fault):
        check.judge([SOUND._replace(**change), SOUND, SOUND, SOUND])
    check.judge([SOUND._replace(games=10, **change)])


def test_a_campaign_level_may_never_leave_the_player_without_a_move():
    with pytest.raises(ToolError, match="5% of games end with no move to make"):
        check.judge([SOUND._replace(stuck_rate=0.005)])


def test_check_prints_a_table_and_draws_the_curve(run, write, tmp_path):
    picture = tmp_path / "curve.png"
    status, out, _ = run("check", write(9, **EASY), "--games", 2, "--plot", picture)
    header, row = out.splitlines()
    assert (status, header.split()[:5]) == (0, ["Level", "Name", "Band", "Moves", "Casual"])
    assert row.split()[:6] == ["9", "Level", "9", "opening", "15", "100%"]
    with Image.open(picture) as image:
        assert image.format == "PNG"


def test_check_prints_the_same_json_for_the_same_seed(run, write):
    files = write(9, **EASY), write(10, goals="blue 3", moves=15, lesson="Look.", ring="a1")
    status, out, _ = run("check", *files, "--games", 2, "--json")
    found = [(one["level"], one["band"], one["games"], one["win_rate"]) for one in json.loads(out)]
    assert (status, found) == (0, [(9, "opening", 2, 1), (10, "opening", 2, 1)])
    assert run("check", *files, "--games", 2, "--json")[1] == out


def test_check_fails_a_level_outside_its_band(run, write):
    status, out, err = run("check", write(9, open_board(4, 4), moves=15), "--games", 5)
    assert (status, "Level 9" in out) == (1, True)
    assert "level 9: the casual bot wins 0.0%, outside 90% to 100%" in err


def test_check_names_every_unsound_file_and_plays_none(run, write):
    files = write(9, goals="yellow 3"), write(10, below("c ? ? ? ?"))
    status, out, err = run("check", *files)
    assert (status, out) == (1, "")
    assert f"{files[0]}, line 2: no yellow" in err
    assert f"{files[1]}: it has chocolate" in err


def test_check_names_the_line_of_a_goal_that_is_sealed_off(run, write):
    path = write(110, "? ? ? . o / ? ? ? . _+J / ? ? ? . _", goals="jelly", **SLIDE)
    assert run("check", path) == (1, "", f"gem-cascade: {path}, line 8: nothing reaches e2\n")


@pytest.mark.parametrize("action", ["check", "tune"])
def test_bad_input_is_refused_in_one_line(run, write, tmp_path, action):
    huge = tmp_path / "huge.txt"
    huge.write_text("#" * 50_000)
    for words, expected, cause in [
        ([write(9, moves=3)], 2, "009.txt, line 3: moves should be"),
        ([huge], 2, "over the limit"),
        ([tmp_path / "absent.txt"], 1, "absent.txt"),
        (["0-5"], 2, "1 to 120"),
        (["121"], 2, "1 to 120"),
        ([write(10), "--games", 0], 2, "--games"),
    ]:
        status, out, err = run(action, *words)
        assert (status, out, err.count("\n")) == (expected, "", 1)
        assert cause in err


def test_a_file_named_twice_is_read_once(write, monkeypatch):
    path = write(9)
    monkeypatch.chdir(path.parent)
    assert [one.number for one in read_levels([str(path), path.name])] == [9]


DRAFT = (
    "# moves: were 99\nname: Café\nidea: moves: few\ngoals: red 3\n\n"
    "  Moves :\t{}  \nstars: {}\nboard:\n" + OPEN.replace(" / ", "\n")
)
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big end first": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "no-break spaces": lambda text: text.replace("  ", "\xa0").encode(),
}


def test_tune_rewrites_only_its_two_values(run, tmp_path):
    paths = {name: tmp_path / name / "009.txt" for name in SAVED_AS}
    for name, path in paths.items():
        path.parent.mkdir()
        path.write_bytes(SAVED_AS[name](DRAFT.format(29, "1 2")))
    status, out, _ = run("tune", *paths.values(), "--games", 3)
    tuned = parse_level(paths["plain"].read_text("utf-8"))
    assert (status, tuned.moves, len(out.splitlines())) == (0, 20, 1 + len(paths))
    assert 100 <= tuned.stars[0] <= tuned.stars[1]
    text = DRAFT.format(20, "{} {}".format(*tuned.stars))
    found = {name: path.read_bytes() for name, path in paths.items()}
    assert found == {name: save(text) for name, save in SAVED_AS.items()}


def test_tune_says_when_no_limit_suits_and_leaves_a_file_that_loads(run, write):
    path = write(9, open_board(4, 4))
    status, out, err = run("tune", path, "--games", 1)
    assert (status, "off its aim" in out, "no move limit suits 1" in err) == (1, True, True)
    assert decode_level(path.read_bytes(), "").stars == (1000, 2000)


def test_tuned_stars_are_percentiles_of_real_wins(monkeypatch):
    seeds = range(101)
    monkeypatch.setattr(tuner, "trials", lambda sample, bot, _: trials(sample, bot, seeds))
    sample = file(30, **EASY)
    tuning = tuner.tune(sample, len(seeds))
    games = trials(sample.level._replace(moves=tuning.moves), "casual", seeds)
    scores = sorted(one.rushed(tuning.moves).score for one in games if one.is_won_in(tuning.moves))
    assert tuning.stars == (round(scores[10], -2), round(scores[47], -2))


def test_a_trial_with_its_rush_is_the_game_that_a_player_would_have():
    sample = level(OPEN, **EASY)
    (trial,) = trials(sample._replace(moves=30), "casual", [4])
    game = play_out(deal(sample, 4), BOTS["casual"], 15)
    assert trial.end.score < trial.rushed(15).score == game.state.score


def test_tuned_stars_are_never_more_than_a_file_can_hold():
    stars = star_scores([10**8] * 2)
    assert level(OPEN, stars="{} {}".format(*stars)).stars == stars


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_does_not_read_the_games_dice(bot):
    sample = level(below("A> B> e * c"), goals="red 40", eggs="20% up to 3")
    for seed in range(2):
        state = begin(1, sample, seed)
        # Any use of these dice or this seed would raise.
        blind = Game(MODE, {}, None, state._replace(dice=None), None)
        move = BOTS[bot](blind, Dice(seed))
        assert move == BOTS[bot](Game(MODE, {}, seed, state), Dice(seed))
        assert min(move, move.reversed) in MODE.legal_moves(state)


def test_the_hint_serves_the_goal():
    board = "A A B A . C+J C D C"
    for goal, hint in (("red 9", "d1-c1"), ("jelly", "i1-h1")):
        assert str(MODE.hint(begin(1, level(board, goals=goal), 0))) == hint


def test_a_belt_that_no_candy_reaches_is_judged_like_any_other_cell():
    board = "? ? ? ? i ? / ? ? ? ? ? ? / ? ? o o o o / ? ? ? ? ?+BE ?+BE"
    fields = "name: x\ngoals: ingredients\nmoves: 20\nstars: 1 2\ngravity: slide\n"
    faults = faults_of(parse_level(f"{fields}board: {board}"))
    assert [one.cause for one in faults] == ["an ingredient could be stuck for ever on f2"]
