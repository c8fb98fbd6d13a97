"""States that differ in colour differ in lightness or shape too. Pieces are tested as artwork."""

import pygame
import pytest

from game.progress.profile import Profile
from tests.collector import winner_of
from tests.games import keep, on_level, played, profile_with
from tests.ui.access.lettering import contrast

GAME = played(3)
LEVEL = profile_with(on_level(9, score=60))
# A line as long as a digit is wide, and two pixels thick.
LEAST_PIXELS = 20

# The node to look at, and a link, a profile and what to activate for each of its two states.
STATES = {
    "Music": [("screen=settings", Profile()), ("screen=settings", Profile(), "Music")],
    "Drop": [("screen=ranks", Profile()), ("screen=ranks", Profile(), "Drop")],
    "Album": [(f"screen={screen}", winner_of(30)) for screen in ("album", "missions")],
    "Smash": [("level=9", LEVEL), ("level=9", LEVEL, "Smash")],
    "Level 3": [("screen=map", winner_of(won)) for won in (1, 2)],
    "Goal: jelly": [
        ("level=9", profile_with(on_level(9, wanted={"jelly": left}))) for left in (0, 1)
    ],
    # Five moves made, and only five left.
    "Moves": [
        ("level=9", profile_with(game))
        for game in (on_level(9, is_relaxed=True, moves=5), on_level(9, moves_left=5))
    ],
    # The same best, set by this game and by an earlier one.
    "Best": [
        ("mode=cascade", profile_with(game).with_best("cascade", GAME.state.score))
        for game in (GAME, played(1))
    ],
}


@pytest.mark.parametrize("name", STATES)
def test_a_state_can_be_told_without_colour(storage, open_game, reader, name):
    pictures = []
    for query, profile, *steps in STATES[name]:
        storage.items.clear()
        keep(storage, profile)
        player = open_game(query, rate=10, prefers_reduced_motion=True)
        for step in steps:
            player.activate(step)
        player.wait(3)
        reader.read(player.frame.draw_list, (390, 844))
        pictures.append(pygame.surfarray.array3d(reader.picture.subsurface(player.node(name).rect)))
    assert (contrast(*pictures) >= 3).sum() >= LEAST_PIXELS
