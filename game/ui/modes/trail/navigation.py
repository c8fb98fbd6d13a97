"""The way into a level from any Play button."""

from game.progress.trail.standing import without_ended_attempt
from game.rules.modes import TRAIL
from game.ui.shell.links import Link
from game.ui.shell.services import Services


def open_level(services: Services, number: int) -> None:
    services.saves.update(without_ended_attempt)
    services.stage.go(Link(TRAIL, level=number))
