import io
import json
import re
import shlex
import socket

import pytest

from game.levels.campaign import level_numbered
from game.rules.trail.mode import Trail
from game.tools import node
from game.tools.cli import main
from game.tools.project import ROOT, ToolError


@pytest.fixture
def run(capsys):
    def run_one(line):
        status = main(shlex.split(line))
        out, err = capsys.readouterr()
        return status, json.loads(out) if out else None, err

    return run_one


def documented_examples():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    return re.findall(r"^\$ gem-cascade (.+)\n((?:[{ ].*\n)+)", text, re.MULTILINE)


def test_every_example_in_the_docs_is_true(run):
    examples = documented_examples()
    assert len(examples) >= 3
    for line, printed in examples:
        assert run(line) == (0, json.loads(printed), "")


@pytest.mark.parametrize("bot", ["lookahead", "random"])
@pytest.mark.parametrize("game", ["cascade", "drop", "gem11", "gem11 --shape square"])
def test_what_a_bot_plays_verifies(run, monkeypatch, game, bot):
    _, played, _ = run(f"play {game} --seed 3 --moves 25 --bot {bot}")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(played["replay"].encode())))
    for argument in (played["replay"], "-"):
        status, verified, _ = run(f"verify {argument}")
        assert (status, verified["mode"], verified["moves"]) == (0, game.split()[0], 25)
        assert verified["score"] == played["score"] > 0


def test_step_candy_makes_a_special_and_takes_a_booster(run):
    _, report, _ = run('step candy "B C A D / A A B A" c1-c2 --refill EDE')
    assert (report["score"], report["waves"][0]["made"]) == (180, {"c2": "A|"})
    assert report["board"] == "E D B E / B C A| D"
    _, report, _ = run('step candy "A f2 B+JJ" "hammer b1"')
    assert (report["score"], report["board"]) == (0, "A f1 B+JJ")


def test_step_candy_slides_only_when_asked(run):
    line = 'step candy "B C / o D / E s / A F" "hammer a3" --refill F'
    assert run(line)[1]["board"] == "B C / o D / F s / A F"
    assert run(f"{line} --gravity slide")[1]["board"] == "B F / o C / D s / A F"


@pytest.mark.parametrize("game", ["trail", "trail --level 66", "time", "candy"])
@pytest.mark.parametrize("bot", ["casual", "random"])
def test_a_candy_game_verifies(run, game, bot):
    _, played, _ = run(f"play {game} --seed 3 --moves 40 --bot {bot}")
    status, verified, _ = run(f"verify {played['replay']}")
    assert (status, verified["mode"], verified["verified"]) == (0, game.split()[0], True)
    assert verified["score"] == played["score"] > 0


def test_play_names_the_level_and_its_stars_and_a_timed_run_ends(run):
    _, played, _ = run("play trail --level 2 --seed 1")
    assert (played["level"], played["over"]) == (2, True)
    assert played["stars"] == 1 + sum(played["score"] >= bar for bar in level_numbered(2).stars)
    assert run("play time --seed 1 --bot random")[1]["over"]


def test_a_replay_of_a_level_that_has_since_changed_still_verifies(run, monkeypatch):
    _, played, _ = run("play trail --level 2 --seed 1")
    changed = level_numbered(2)._replace(goals={"blue": 5})
    monkeypatch.setattr("game.levels.campaign.MODE", Trail(lambda _: changed))
    status, result, _ = run(f"verify {played['replay']}")
    assert (status, result["score"], result["verified"]) == (0, played["score"], True)


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ('step cascade "A B C" a1-b1', 1, "a1-b1: the swap makes no match"),
        ('step cascade "A B C" a1-a2', 1, "a2 is off the board"),
        ('step cascade "A B Z"', 2, "c1 is 'Z'"),
        ('step cascade "A B C" sideways', 2, "'sideways' is not a swap"),
        ('step cascade "A B C" --gravity slide', 2, "cascade has only plain gravity"),
        ('step candy "A B C" --gravity up', 2, "--gravity"),
        ('step drop "_ _" c', 1, "there is no column c"),
        ('step drop "1 2" a', 1, "the game is over"),
        ('step drop "_ 9"', 2, "b1 is '9'"),
        ('step drop "_ _" a --next 9', 2, "not a tier from 1 to 8"),
        ('step drop "_ _" a1', 2, "'a1' is not a column"),
        ('step drop "_ _" a --refill A', 2, "no refill"),
        ('step gem11 "1 _" a1', 1, "a1 is occupied"),
        ('step gem11 "1 _" a2', 1, "there is no cell a2"),
        ('step gem11 "1 2" a1', 1, "the game is over"),
        ('step gem11 "12 _"', 2, "a1 is '12'"),
        ('step gem11 "1 _" b1 --next 0', 2, "not a tier from 1 to 11"),
        ('step candy "A+L B A A" a1-b1', 1, "a1"),
        ('step candy "A . B" "hammer b1"', 1, "b1"),
        ('step candy "A B / C f4"', 2, "b2 is 'f4'"),
        ('step candy "A B C" smash', 2, "'smash' is not like"),
        ("play trail --seed 1 --level 121", 2, "no level 121"),
        ("play trail --seed 1 --level 0", 2, "no level 0"),
        ("play time --seed 1 --level 2", 2, "Time Attack has no 'level'"),
        ("play gem11 --seed 1 --shape round", 2, "no shape 'round'"),
        ("play drop --seed 1 --shape square", 2, "no shape 'square'"),
        ('step chess "A B C"', 2, "invalid choice: 'chess'"),
        ("play cascade", 2, "--seed"),
        ("play cascade --seed 1e3", 2, "'1e3' is not a whole number"),
        ("play cascade --seed 1 --moves 50001", 2, "from 0 to 50000"),
        ("play cascade --seed 1 --level 2", 2, "Cascade has no 'level'"),
        ("play cascade --seed 1 --bot nobody", 2, "invalid choice: 'nobody'"),
        ("serve --port 99999", 2, "from 0 to 65535"),
        ("verify nonsense", 1, "not a legal game"),
    ],
)
def test_a_refusal_is_one_line_with_its_cause(run, line, status, cause):
    outcome = run(line)
    assert outcome[:2] == (status, None)
    assert cause in outcome[2]
    assert outcome[2].count("\n") == 1


def test_a_taken_port_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, message = run(f"serve --port {port}")
    assert status == 1
    assert f"port {port} cannot be used" in message


def test_the_build_leaves_someone_elses_files_alone(run, tmp_path, monkeypatch):
    theirs = tmp_path / "build/web/index.html"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("mine")
    monkeypatch.chdir(tmp_path)
    assert "did not make" in run("build")[2]
    assert theirs.read_text() == "mine"


def test_missing_node_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ToolError, match="Node 20 or later"):
        node.program.__wrapped__("npm")
