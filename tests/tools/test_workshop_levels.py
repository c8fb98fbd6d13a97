"""`play`, `verify` and `levels` take the Workshop's files and links."""

import json
import textwrap
from urllib.parse import quote

import pytest
from PIL import Image

from game.levels.draft import Draft
from game.progress.replay import encode, read
from game.tools.cli import main
from game.tools.levels import check
from game.tools.levels.curve import ORDINARY
from game.tools.levels.files import read_levels
from tests.replays import forged
from tests.workshop import CODE, LEVEL, TEXT, WIN, false_codes, played_on

LINK = f"https://example.com/gems/?custom={CODE}"
MESSAGE = f"“Zoë's gate”, a level made in Gem Cascade. Can you beat 10,580 points?\n{LINK}\n"
LOSS = encode(played_on(LEVEL, moves=1))


@pytest.fixture
def run(capsys):
    def run_one(*words):
        return main([*map(str, words)]), *capsys.readouterr()

    return run_one


@pytest.fixture
def write(tmp_path):
    def write_one(text, name="level-mine.txt", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return write_one


@pytest.fixture
def play(run):
    return lambda level: run("play", "trail", "--seed", WIN.seed, "--level", level)


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        LINK,
        MESSAGE,
        LINK.replace("?", "#"),
        f"<{LINK}>.",
        f'"{LINK}" have a go',
        LINK.replace("?", "?fbclid=x&amp;") + "&utm_source=y",
        f"https://mail.example.com/redirect?url={quote(LINK, safe='')}&data=1",
        textwrap.indent(textwrap.fill(MESSAGE, 40), "> ") + "\nSent from my phone",
    ],
    ids=range(9),
)
def test_a_link_is_taken_however_it_was_passed_on(run, play, write, text):
    for given in (text, write(text, encoding="utf-16")):
        assert json.loads(play(given)[1])["replay"] == CODE
        assert json.loads(run("verify", given)[1])["score"] == WIN.state.score
        assert [file.level for file in read_levels([str(given)])] == [LEVEL]


def test_a_level_file_is_played_even_if_it_quotes_a_link(play, write):
    played = json.loads(play(write(f"# After ?custom={LOSS}\n{TEXT}"))[1])
    assert (played["level"], played["stars"], played["replay"]) == (0, WIN.state.stars, CODE)
    status, _, err = play(write(f"# After {LINK}\n{TEXT.replace('20', '3', 1)}"))
    assert (status, "line 4: moves should be" in err) == (2, True)


def test_a_friends_replay_need_not_be_a_win_but_a_levels_link_must(run):
    for replay in (LOSS, f"https://example.com/?utm_custom=1&replay={LOSS}"):
        assert json.loads(run("verify", replay)[1])["score"] == read(LOSS).score
    assert "does not win the level" in run("verify", f"?custom={LOSS}")[2]


@pytest.mark.parametrize(("code", "cause"), false_codes(), ids=lambda value: value[:24])
def test_a_bad_link_is_refused_in_one_line(run, play, code, cause):
    link = LINK.replace(CODE, code)
    for status, out, err in (play(link), run("levels", "check", link), run("verify", link)):
        assert (status > 0, out, err.count("\n"), cause in err) == (True, "", 1, True)


def test_malformed_input_exits_2_and_a_false_or_unsound_level_1(run, play, write):
    unsound = write(TEXT.replace("red 12", "yellow 12"))
    for given, status, cause in [
        (LINK[:-9], 2, "the link was refused: it is cut short"),
        ("easy", 2, "'easy' is not a level's number, file, link or code"),
        ("x" * 5000, 2, "is not a level's number"),
        ("-3", 2, "--level"),
        (forged(WIN, score=1), 1, "claims a score of 1"),
        (unsound, 1, f"{unsound}, line 2: no yellow arrives"),
    ]:
        found, _, err = play(given)
        assert (found, cause in err) == (status, True)
    assert run("verify", LINK[:-9])[0] == 1
    assert run("play", "drop", "--seed", 1, "--level", LINK)[0] == 2


def test_a_link_is_checked_and_drawn_like_its_file_but_not_tuned(run, write, tmp_path):
    status, out, _ = run("levels", "check", LINK, write(TEXT), "--games", 2, "--json")
    of_link, of_file = json.loads(out)
    assert (status, of_link) == (0, of_file)
    assert run("levels", "sheet", LINK, "--out", tmp_path / "sheet.png")[0] == 0
    with Image.open(tmp_path / "sheet.png") as image:
        assert image.size == (380, 430)
    status, _, err = run("levels", "tune", write(MESSAGE))
    assert (status, "a link cannot be tuned" in err) == (2, True)


def test_drafts_are_held_to_their_band_but_not_to_the_campaigns_pacing(run, write):
    hard = Draft.from_text(TEXT).with_fields({"hard": "yes"}).text
    files = write(hard, "level-a.txt"), write(hard, "level-b.txt"), write(hard, "119.txt")
    assert run("levels", "check", *files, "--games", 2)[0] == 0
    lucky = check.Measure(120, "Mine", ORDINARY, 20, 200, 0.8, 0.75, 0.9, 0.0)
    check.judge([lucky])
    assert list(check.misses_of(lucky._replace(win_rate=0.9))) == [
        "the casual bot wins 90.0%, outside 45% to 85%"
    ]
