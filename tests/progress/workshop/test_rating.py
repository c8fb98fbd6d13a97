import json

import pytest

from game.levels.campaign import text_of
from game.levels.draft import Draft
from game.progress.workshop.rating import EASY, FAIR_SAMPLE, GRADES, Rating, grade_of
from game.rules.trail.level_text import parse_level
from game.tools.bots import BOTS
from game.tools.cli import main
from game.tools.levels.check import measure
from game.tools.levels.files import LevelFile
from tests.workshop import LEVEL, TEXT

SMALL = Draft.from_text(TEXT).with_goals({"red": 24})


def rated(level, games):
    rating = Rating(level)
    while rating.games < games:
        next(rating.steps)
    return rating


@pytest.fixture
def no_other_bots(monkeypatch):
    """The strong one is slow, and has no part in a rating."""
    monkeypatch.setitem(BOTS, "strong", BOTS["random"])


@pytest.mark.parametrize(
    "draft",
    [SMALL, Draft.from_text(text_of(12)).with_goals({"ingredients": 6})],
    ids=["a portal", "ingredients arriving"],
)
def test_the_rating_is_the_command_lines_at_any_limit(draft, tmp_path, capsys, no_other_bots):
    rating, file, rates = rated(parse_level(draft.text), 10), tmp_path / "level-mine.txt", {}
    for moves in (15, 19, 24):
        file.write_text(draft.with_fields({"moves": moves}).text, "utf-8")
        main(["levels", "check", str(file), "--games", "10", "--seed", "0", "--json"])
        rates[moves] = json.loads(capsys.readouterr().out)[0]["win_rate"]
    assert rates == {moves: rating.rate_in(moves) for moves in rates}
    assert len(set(rates.values())) > 1


def test_tuning_gives_the_grade_and_the_stars_that_it_says(no_other_bots):
    level = parse_level(SMALL.text)
    rating = Rating(level)
    for grade in GRADES:
        *_, (moves, stars) = rating.tune(grade)
        tuned = level._replace(moves=moves, stars=stars)
        found = measure(LevelFile(120, None, tuned), FAIR_SAMPLE, seed=0)
        assert rating.holds_for(tuned)
        assert found.win_rate == rating.rate_in(moves) == pytest.approx(grade.aim, abs=0.06)
        assert grade_of(found.win_rate) is grade
        assert (found.two_star_rate, found.three_star_rate) == pytest.approx((0.9, 0.53), abs=0.07)


@pytest.mark.parametrize(("goal", "limits"), [(1, [30, 15, 15]), (999, [30, 30, 30])])
def test_a_level_that_no_limit_suits_is_given_the_nearest_and_stars_that_load(goal, limits):
    draft = SMALL.resized(4, 4).with_goals({"red": goal})
    rating = Rating(parse_level(draft.text))
    *_, (_moves, (two, three)) = rating.tune(EASY)
    assert [rating.moves_for(grade) for grade in GRADES] == limits
    assert parse_level(draft.with_fields({"stars": f"{two} {three}"}).text).stars == (two, three)


def test_the_range_narrows_round_the_rate():
    (low, high), more = rated(LEVEL, 4).range_in(15), rated(LEVEL, 16)
    least, most = more.range_in(15)
    assert 0 <= least <= more.rate_in(15) <= most <= 1
    assert most - least < high - low


def test_a_rating_holds_until_the_game_itself_changes():
    rating = Rating(LEVEL)
    assert rating.holds_for(LEVEL._replace(name="Other", moves=15, stars=(1, 2), is_hard=True))
    assert not rating.holds_for(LEVEL._replace(colours=4))
    assert not rating.holds_for(LEVEL._replace(goals={"red": 13}))
