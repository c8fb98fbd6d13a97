import json
import subprocess

import pytest

from game.levels.soundness import verdict_on
from game.progress.profile import Profile
from game.tools.bench import positions, report
from game.tools.bench.checkouts import RELEASE, check_out, commit_named
from game.tools.bench.figures import MISSING, Figure, in_turns
from game.tools.bench.frames import smoothness
from game.tools.bench.load import against_first_or_playable
from game.tools.bench.workshop import rating_figures, slow_levels
from game.tools.cli import main
from game.tools.project import ToolError


def frames(rate=60, script=1, width=1170):
    frame = {"script": script, "total": script, "canvasWidth": width}
    return [frame | {"at": 1000 * number / rate} for number in range(100)]


def compared(ours, theirs):
    figures = in_turns([ours, theirs], lambda run: run, lambda runs: smoothness("Home", runs))
    return {figure.name.removeprefix("Home: "): figure for figure in figures}


@pytest.mark.parametrize(
    ("ours", "release", "is_met"),
    [(59.5, 60, True), (58, 30, False), (58, 40, False), (43, 21, True), (41, 21, False)],
)
def test_the_rate_must_be_59_or_twice_that_of_a_release_under_30(ours, release, is_met):
    assert compared(frames(ours), frames(release))["frame rate"].is_met(True) is is_met


@pytest.mark.parametrize(
    ("ours", "release", "is_met"), [(7.9, 8, True), (8, 8, False), (15, 30, True), (16, 30, False)]
)
def test_the_script_must_be_halved_or_under_8_ms(ours, release, is_met):
    figure = compared(frames(script=ours), frames(script=release))["script, p99"]
    assert figure.is_met(True) is is_met


def test_the_lowest_density_is_that_of_any_one_frame():
    figure = compared([*frames(width=585)[:1], *frames()[1:]], frames())["lowest density"]
    assert (figure.value, figure.theirs) == (1.5, 3)


def rated(seconds, run):
    return {one.name.removeprefix("24: "): one for one in rating_figures("24", seconds, run)}


def test_a_rating_that_never_comes_to_fifty_games_misses_its_budget():
    figures = rated({"first": 2.9}, frames())
    assert figures["first estimate"].is_met() is True
    assert figures["50 games"].is_met() is False


def test_a_ratings_frame_rate_is_judged_from_when_its_dialog_is_in():
    late_at_first, late_at_last = frames(), frames()
    del late_at_first[2:12], late_at_last[80:90]
    assert rated({}, late_at_first)["frame rate"].is_met() is True
    assert rated({}, late_at_first)["frame rate with the dialog's entrance"].value < 59
    assert rated({}, late_at_last)["frame rate"].is_met() is False


def test_the_slow_levels_are_ones_that_the_editor_would_rate():
    assert [verdict_on(text).faults for text in slow_levels().values()] == [[], []]


def test_a_ratio_is_a_budget_only_against_the_release():
    halved = Figure("Script", 10, "ms", ratio_at_most=0.5, theirs=40)
    assert (halved.is_met(True), halved.is_met(False)) == (True, None)
    assert halved._replace(under=8).is_met(False) is False
    words = "Script 10 40 0.25x ms at most 0.5x"
    assert report.line(halved, True).split() == f"{words} met".split()
    assert report.line(halved, False).split() == f"{words} not judged".split()


def test_a_range_must_hold_at_both_ends():
    verdicts = [Figure("Run", minutes, "minutes", 6, 3).is_met() for minutes in (2, 3, 6, 7)]
    assert verdicts == [False, True, True, False]


def test_the_first_screen_is_held_against_the_releases_playable_and_is_missed_if_unmarked():
    first = Figure("First screen", 1.2, "s", ratio_at_most=0.3, theirs=MISSING)
    playable = Figure("Playable", 3, "s", theirs=4.1)
    assert against_first_or_playable(first, playable).is_met(True)
    assert against_first_or_playable(first._replace(theirs=0.9), playable).theirs == 0.9
    unmarked = against_first_or_playable(first._replace(value=MISSING), playable)
    assert unmarked.is_met(True) is unmarked.is_met(False) is False
    assert "missing" in report.line(unmarked, True)


def test_two_versions_take_turns_to_go_first():
    order = []

    def sample(subject):
        order.append(subject)
        return subject

    figures = in_turns([1, 10], sample, lambda runs: [Figure("Sum", sum(runs), "")], runs=3)
    assert list(figures) == [Figure("Sum", 3, "", theirs=30)]
    assert order == [1, 10, 10, 1, 1, 10]


@pytest.mark.parametrize("mode", ["time", "cascade"])
def test_the_plain_matches_are_one_wave_each_and_follow_one_another(mode):
    across, down = positions.plain_matches(mode)
    assert down.game == across.after
    assert (across.after.state.score, down.after.state.score) == (180, 360)


@pytest.fixture
def repository(tmp_path):
    """Its last commit is a game that reads save 3, and the one before it is empty."""
    folder = tmp_path / "repository"
    (folder / "game/progress").mkdir(parents=True)
    for name in ("__init__", "__main__", "progress/__init__", "progress/record"):
        (folder / f"game/{name}.py").write_text("VERSION = 3\n")
    commit = ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", "commit", "-m", "A step"]
    for command in (["init"], [*commit, "--allow-empty"], ["add", "."], commit):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder


def test_a_commit_runs_its_own_code_and_is_given_a_save_that_it_reads(repository, tmp_path):
    (repository / "game/progress/record.py").write_text("VERSION = 2\n")
    theirs = check_out(commit_named("HEAD", repository), tmp_path / "theirs", repository)
    record = json.loads(theirs.record_of(Profile()))
    assert record["version"] == 3
    assert "endings" not in record["data"]


@pytest.mark.parametrize(
    ("ref", "cause"),
    [
        *((ref, "is not a commit") for ref in ("nowhere", "", "HEAD^{tree}", "^HEAD", "--all")),
        ("HEAD~", "has no game"),
    ],
)
def test_a_bad_ref_is_refused_in_one_line(repository, monkeypatch, capsys, ref, cause):
    monkeypatch.setattr(report, "commit_named", lambda ref: commit_named(ref, repository))
    monkeypatch.setattr(report, "check_out", lambda *given: check_out(*given, repository))
    assert main(["bench", f"--against={ref}", "rules"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_comparing_needs_a_clone(tmp_path):
    with pytest.raises(ToolError, match="needs git"):
        commit_named(RELEASE, tmp_path)


def test_every_group_but_the_tests_runs_by_default_and_a_miss_fails(monkeypatch, capsys):
    for name in report.GROUPS:
        figure = Figure(name, 2, "s", at_most=1 if name in ("load", "test") else 3)
        monkeypatch.setitem(report.GROUPS, name, lambda _, figure=figure: [figure])
    assert main(["bench"]) == 1
    out, err = capsys.readouterr()
    assert {line.split()[0] for line in out.splitlines()[1:]} == set(report.GROUPS) - {"test"}
    assert err.endswith("budgets missed: 1\n")
    assert [main(["bench", name]) for name in ("rules", "test", "chess")] == [0, 1, 2]
