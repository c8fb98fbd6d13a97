"""The level tools: soundness, pacing, `levels check`, `levels tune`, and their bots."""

import codecs
import json
from pathlib import Path

import pytest
from PIL import Image

from game.levels.soundness import faults_of
from game.progress.game import Game
from game.rules.dice import Dice
from game.rules.trail.level_text import decode_level, parse_level
from game.rules.trail.play import begin
from game.tools.bots import BOTS
from game.tools.cli import main
from game.tools.levels import check, tuner
from game.tools.levels.curve import GENTLE, HARD, ORDINARY, aim_of, band_of
from game.tools.levels.files import LevelFile, read_levels
from game.tools.levels.pacing import pacing_faults
from game.tools.levels.trials import trials
from game.tools.project import ToolError
from tests.rules.trail.levels import MODE, level, level_text, open_board

OPEN = open_board(5, 4)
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
        (below("A A A ? ?"), {}, "open at rest"),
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
    ],
)
def test_each_unsoundness_is_caught(board, fields, fault):
    (found,) = faults_of(level(board, **fields))
    assert fault in found


@pytest.mark.parametrize(
    ("board", "fields"),
    [
        (OPEN, {"goals": "colour bombs 1, wrapped 1, striped 1, fish 1"}),
        (OPEN, {"goals": "yellow 5", "colours": 6}),
        (OPEN, {"goals": "swirls 30", "swirls": "10% up to 3"}),
        (below("o ? ? ? ?"), {"goals": "chocolate 30"}),
        (below("i ? ? ? ?"), {"goals": "ingredients 4"}),
        ("? ? ? ? . ?+J / ? ? ? ? . .", {"goals": "jelly"}),
    ],
)
def test_a_sound_level_has_no_faults(board, fields):
    assert faults_of(level(board, **fields)) == []


def file(number, board=OPEN, **fields):
    return LevelFile(number, Path(), level(board, **{"name": f"Level {number}"} | fields))


@pytest.mark.parametrize(
    ("first", "row", "fields", "feature"),
    [
        (8, "?+J ? ? ? ?", {}, "jelly"),
        (16, "?+JJ ? ? ? ?", {}, "double jelly"),
        (21, ". ? ? ? ?", {}, "hole"),
        (31, "? ? ? ? ?", {"goals": "fish 2"}, "making specials"),
        (41, "? ? ? ? ? / . . . . .", {}, "split board"),
        (51, "? ? ? ? ?", {"colours": 6}, "six colours"),
        (61, "?+L ? ? ? ?", {}, "lock"),
        (66, "c ? ? ? ?", {}, "chocolate"),
        (71, "? ? ? ? ?", {"goals": "ingredients 1"}, "ingredient"),
        (76, "?+L c i ? ?", {}, "locks, chocolate and ingredients together"),
        (81, "f1 ? ? ? ?", {}, "frosting"),
        (86, "?!9+L ? ? ? ?", {}, "countdown"),
        (86, "? ? ? ? ?", {"countdown_bombs": "5% up to 1"}, "countdown"),
        (87, "? ? ? ? ?", {"swirls": "5% up to 1"}, "swirl"),
        (91, "o ? ? ? ?", {}, "fountain"),
        (101, "e ? ? ? ?", {}, "egg"),
    ],
)
def test_each_thing_is_introduced_at_its_level_and_not_before(first, row, fields, feature):
    def faults(number, board=None, **fields):
        return list(pacing_faults(file(number, board or below(row), **fields), []))

    taught = {"lesson": "Look.", "ring": "a1"}
    assert f"it has {feature}, which level {first} introduces" in faults(first - 1, **fields)
    assert faults(first, **fields, **taught) == []
    assert faults(first, OPEN, **taught) == [f"it should introduce {feature}"]
    assert faults(first, **fields) == ["it introduces something, so it needs a lesson and a ring"]


@pytest.mark.parametrize(
    ("this", "other", "faults"),
    [
        (file(12, goals="red 5"), file(11), []),
        (file(12), file(11, below("? ? ? ? ?")), []),
        (file(12), file(11), ["same layout and goals"]),
        (file(12, goals="red 5", name="Level 11"), file(11), ["same name"]),
        (file(9, goals="red 5", hard="yes"), file(11), ["cannot be marked hard"]),
        (file(12, goals="red 5", hard="yes"), file(11, hard="yes"), ["hard too"]),
        (file(12, goals="red 5", hard="yes"), file(13, hard="yes"), ["hard too"]),
        (file(13, goals="red 5", hard="yes"), file(11, hard="yes"), []),
    ],
)
def test_repeats_and_hard_levels_in_a_row_are_caught(this, other, faults):
    found = list(pacing_faults(this, [other]))
    assert len(found) == len(faults)
    assert all(fault in line for fault, line in zip(faults, found, strict=True))


def test_every_aim_is_inside_its_band():
    plain, hard = level(OPEN), level(OPEN, hard="yes")
    assert [band_of(number, plain) for number in (10, 11, 16)] == [GENTLE, ORDINARY, GENTLE]
    assert band_of(11, hard) == HARD
    assert [band[1:] for band in (GENTLE, ORDINARY, HARD)] == [(0.8, 1), (0.45, 0.85), (0.2, 0.45)]
    for number in range(1, 121):
        for sample in (plain, hard):
            band = band_of(number, sample)
            assert band.lowest < aim_of(number, sample) < band.highest


SOUND = check.Measure(30, "Sample", ORDINARY, 20, 200, 0.6, 0.31, 0.9, 0.0)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"win_rate": 0.445}, "wins 44.5%, outside 45% to 85%"),
        ({"win_rate": 0.855}, "wins 85.5%"),
        ({"shuffle_rate": 0.2}, "20.0% of games need a shuffle"),
        ({"random_win_rate": 0.7}, "skill should lead by 20 points"),
    ],
)
def test_a_full_sample_is_judged_with_no_slack_and_a_tiny_one_with_some(change, fault):
    with pytest.raises(ToolError, match=fault):
        check.judge([SOUND._replace(**change), SOUND, SOUND, SOUND])
    check.judge([SOUND._replace(games=10, **change)])


def test_check_prints_a_table_and_draws_the_curve(run, write, tmp_path):
    picture = tmp_path / "curve.png"
    status, out, _ = run("check", write(9, **EASY), "--games", 2, "--plot", picture)
    header, row = out.splitlines()
    assert (status, header.split()[:5]) == (0, ["Level", "Name", "Band", "Moves", "Casual"])
    assert row.split()[:6] == ["9", "Level", "9", "gentle", "15", "100%"]
    with Image.open(picture) as image:
        assert image.format == "PNG"


def test_check_prints_the_same_json_for_the_same_seed(run, write):
    files = write(9, **EASY), write(10, goals="blue 3", moves=15)
    status, out, _ = run("check", *files, "--games", 2, "--json")
    found = [(one["level"], one["band"], one["games"], one["win_rate"]) for one in json.loads(out)]
    assert (status, found) == (0, [(9, "gentle", 2, 1), (10, "gentle", 2, 1)])
    assert run("check", *files, "--games", 2, "--json")[1] == out


def test_check_fails_a_level_outside_its_band(run, write):
    status, out, err = run("check", write(9, open_board(4, 4), moves=15), "--games", 5)
    assert (status, "Level 9" in out) == (1, True)
    assert "level 9: the casual bot wins 0.0%, outside 80% to 100%" in err


def test_check_names_every_unsound_file_and_plays_none(run, write):
    files = write(9, goals="yellow 3"), write(10, below("c ? ? ? ?"))
    status, out, err = run("check", *files)
    assert (status, out) == (1, "")
    assert f"{files[0]}: no yellow" in err
    assert f"{files[1]}: it has chocolate" in err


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
    assert (status, tuned.moves, len(out.splitlines())) == (0, 15, 1 + len(paths))
    assert 100 <= tuned.stars[0] <= tuned.stars[1]
    text = DRAFT.format(15, "{} {}".format(*tuned.stars))
    found = {name: path.read_bytes() for name, path in paths.items()}
    assert found == {name: save(text) for name, save in SAVED_AS.items()}


def test_tune_says_when_no_limit_suits_and_leaves_a_file_that_loads(run, write):
    path = write(9, open_board(4, 4))
    status, out, err = run("tune", path, "--games", 1)
    assert (status, "off its aim" in out, "no move limit suits 1" in err) == (1, True, True)
    assert decode_level(path.read_bytes(), "").stars == (1000, 2000)


def test_tuned_stars_are_the_median_and_80th_percentile_of_real_wins(monkeypatch):
    seeds = range(11)
    monkeypatch.setattr(tuner, "trials", lambda sample, bot, _: trials(sample, bot, seeds))
    sample = file(9, **EASY)
    tuning = tuner.tune(sample, len(seeds))
    games = trials(sample.level._replace(moves=tuning.moves), "casual", seeds)
    scores = sorted(game.end.score for game in games if game.is_won)
    assert tuning.stars == (round(scores[5], -2), round(scores[8], -2))


def test_tuned_stars_are_never_more_than_a_file_can_hold(monkeypatch):
    monkeypatch.setattr(tuner, "_score_with", lambda *_: 10**8)
    stars = tuner.tune(file(9, **EASY), 2).stars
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
