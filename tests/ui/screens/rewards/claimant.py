"""Profiles with something to claim, and checks that the Rewards and Missions tests share."""

import random

from game.progress.profile import Profile
from game.progress.rewards.dates import date_of, day_of
from game.progress.rewards.diary import on_date
from game.progress.rewards.missions import missions, with_mission_credit
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Device, Signal
from game.ui.shell.registry import SCREENS
from tests.ui.test_layout import check_layout
from tests.ui.test_monkey import prod

# The headless host's date.
TODAY = "2026-03-14"
SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1920, 1080)]


def day(offset):
    return date_of(day_of(TODAY) + offset)


def with_levels_won(count, stars=2):
    return Profile(stars={str(level): stars for level in range(1, count + 1)})


def tasks_of(profile, today=TODAY):
    view = missions(profile, today)
    return (*view.daily, view.weekly)


def with_missions_at(profile, share, today=TODAY):
    profile = on_date(profile, today)
    goals = sorted((task.goal for task in tasks_of(profile, today)), key=lambda goal: goal.amount)
    return with_mission_credit(profile, {goal.credit: int(goal.amount * share) for goal in goals})


def come_back(player, date):
    player.send(Signal("hidden"))
    player.host.local_date = date
    player.send(Signal("shown"))


def check_every_size(player):
    for width, height in SIZES:
        player.send(Device(width, height))
        zoom = player.host.mirror.zoom
        check_layout(player, Rect(0, 0, width / zoom, height / zoom))


def prod_for_a_while(open_game, screen):
    """A fresh page whenever the monkey wanders off. Other screens have their own."""
    dice = random.Random(1)
    for _ in range(8):
        player = open_game(f"screen={screen}", rate=10, unreachable=SCREENS.keys() - {screen})
        for _ in range(30):
            if screen not in player.host.location[0]:
                break
            prod(player, dice)
            assert player.nodes("button")
