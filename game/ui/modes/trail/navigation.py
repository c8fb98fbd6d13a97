"""The way into a level from any Play button."""

from game.progress.trail.standing import next_level, without_ended_attempt
from game.rules.modes import TRAIL
from game.ui.shell.links import MAP, Link
from game.ui.shell.services import Services


def open_level(services: Services, number: int) -> None:
    services.saves.update(without_ended_attempt)
    services.stage.go(Link(TRAIL, level=number))


def go_on_to(services: Services, number: int) -> None:
    """After a win. The way to the furthest level is by the map, which then opens it."""
    is_furthest = number == next_level(services.saves.profile)
    by_map = is_furthest and not services.kit.clock.reduced_motion
    services.stage.go(MAP._replace(level=number) if by_map else Link(TRAIL, level=number))
