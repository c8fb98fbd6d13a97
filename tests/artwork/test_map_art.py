from functools import cache
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

from game.artwork.sprites.map.land import tiles_of
from game.artwork.sprites.map.lands.catalogue import LANDS, land_numbered
from game.artwork.sprites.map.planting import plant
from game.artwork.sprites.map.survey import Survey
from game.artwork.sprites.map.things import picture_of
from game.artwork.sprites.sheets.map import sheets
from game.levels.chapters import CHAPTER_NAMES, levels_of
from game.ui.core.geometry import Rect
from game.ui.screens.map import road
from game.ui.screens.map.perches import perch_of
from game.ui.screens.map.view import scale_for

CHAPTERS = range(1, len(CHAPTER_NAMES) + 1)


@cache
def survey_of(number):
    return Survey(number, land_numbered(number))


def design_of(thing):
    """Whatever its colours."""
    return getattr(thing.draw, "func", thing.draw)


def test_no_landmark_is_seen_twice_on_a_screen_however_wide():
    tallest = max(size[1] / scale_for(Rect(0, 0, *size)) for size in ((390, 844), (1600, 900)))
    standing = [
        (design_of(thing), road.foot_of(number) + foot.imag, thing.size)
        for number, land in enumerate(LANDS, 1)
        for thing, foot in land.landmarks
    ]
    for (design, foot, size), (other, other_foot, _) in permutations(standing, 2):
        assert design != other or not foot <= other_foot < foot + size + tallest, (design, foot)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_grove_finds_room(chapter):
    planted = {one.thing for one in plant(survey_of(chapter))}
    assert all(planted & set(grove.things) for grove in land_numbered(chapter).groves)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_the_levels_and_the_traveller_stand_on_dry_land(chapter):
    survey = survey_of(chapter)
    water = np.minimum(survey.rivers, -survey.shore)
    wet = [
        level
        for level in levels_of(chapter)
        for place in (road.place_of(level), perch_of(level))
        if survey.at(water, place - 1j * survey.foot) < 2
    ]
    assert wet == []


def test_only_the_row_that_lies_over_the_next_land_lets_anything_through():
    clear = [name for name, tile in tiles_of(2).items() if tile.getextrema()[3][0] < 255]
    assert {int(name.split("/")[2]) for name in clear} == {road.foot_of(3)}


@pytest.mark.parametrize("state", ["open", "done", "hard", "locked"])
def test_a_nodes_middle_is_dark_enough_for_a_white_number(state):
    node = sheets(Path("unused"))["map"][f"node/{state}"]()
    assert np.asarray(node.convert("L"))[58:100, 52:108].max() < 190


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_landmark_is_cut_off_by_its_border(chapter):
    for thing, _ in land_numbered(chapter).landmarks:
        alpha = np.asarray(picture_of(thing, 0))[..., 3]
        assert max(alpha[[2, -3]].max(), alpha[:, [2, -3]].max()) < 100, design_of(thing)
