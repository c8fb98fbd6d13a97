"""Who runs in each lane of the race, how far each has come, and in what place."""

from typing import NamedTuple

from game.progress.rewards.race import FINISH, bots_after

# In the order of their sprites.
_BOT_NAMES = ("Teddy", "Whisk", "Waffle", "Jumbo", "Truffle")
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class Runner(NamedTuple):
    name: str
    # Followed by the frame of its gait.
    sprite: str
    is_bot: bool
    steps: int
    # From 1, or 0 before anyone has moved.
    place: int

    @property
    def label(self) -> str:
        return f"{self.name} (bot)" if self.is_bot else self.name

    @property
    def in_words(self) -> str:
        if not self.place:
            return "At the start"
        progress = "finished" if self.steps == FINISH else f"{self.steps} of {FINISH} steps"
        return f"{ordinal(self.place)}, {progress}"


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1]


def standings(sunday: int, wins: int) -> tuple[Runner, ...]:
    """By lane, the player first. A tie goes to the earlier lane, and so to the player."""
    history = [(won, *bots_after(sunday, won)) for won in range(wins + 1)]
    steps = history[-1]
    waited = [sum(past[lane] == FINISH for past in history) for lane in range(len(steps))]
    order = sorted(range(len(steps)), key=lambda lane: (-steps[lane], -waited[lane]))
    bots = ((name, f"racer/{number}", True) for number, name in enumerate(_BOT_NAMES))
    return tuple(
        Runner(name, sprite, is_bot, steps[lane], order.index(lane) + 1 if wins else 0)
        for lane, (name, sprite, is_bot) in enumerate((("You", "racer/you", False), *bots))
    )
