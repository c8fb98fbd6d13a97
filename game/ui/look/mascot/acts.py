"""What the mascot does in each mood, as poses and the seconds that it takes to reach each."""

from enum import Enum, auto
from typing import NamedTuple

from game.ui.look.mascot.pose import Pose


class Mood(Enum):
    IDLE = auto()
    WATCH = auto()
    TALK = auto()
    POINT = auto()
    WAVE = auto()
    HOP = auto()
    ARRIVE = auto()
    LEAP = auto()
    PLEASED = auto()
    CHEER = auto()
    DANCE = auto()
    GIGGLE = auto()
    PUZZLED = auto()
    FRET = auto()
    HOPE = auto()
    SLUMP = auto()
    DOZE = auto()


Step = tuple[float, Pose]


class Act(NamedTuple):
    # Where it comes to rest, and all that it shows under reduced motion.
    held: Pose
    steps: tuple[Step, ...] = ()
    times: int = 1
    # Whether a lively mascot keeps it up for as long as the mood lasts.
    goes_on: bool = False


def _both(pose: Pose, **pairs: float) -> Pose:
    """With the same `ear`, `curl`, `arm` or `foot` on each side."""
    sides = {f"{side}_{part}": pairs[part] for part in pairs for side in ("left", "right")}
    return pose._replace(**sides)  # type: ignore[arg-type]


_STAND = Pose(tilt=-3)
_KEEN = _both(Pose(brows=1.4, lean=3, right_curl=22, squash=-0.02), ear=6, arm=-40)
_GLAD = Pose(eyes="glad", mouth="grin", brows=1.4, attention=0)

_CROUCH = _both(Pose(squash=0.17, sink=2, nod=0.4, eyes="shut", attention=0), ear=24, arm=8)
_LAND = _both(_GLAD._replace(squash=0.18, sink=2), arm=70)
_RISE = _both(Pose(lift=9, squash=-0.13, nod=-0.5, mouth="grin", brows=1.5), arm=50, curl=10, ear=6)
_AIR = _both(_RISE._replace(lift=15, squash=0), arm=95, foot=2.5, ear=14)
_HOORAY = _both(_GLAD._replace(nod=-0.4, jaw=1.15, sign="sparkle"), arm=122, ear=17, curl=14)

_SAY = Pose(mouth="grin", jaw=0.85, brows=1.4, right_arm=72, tilt=3, attention=0.25)
_SHOW = _SAY._replace(right_paw="arm/pointing", right_arm=84, left_arm=-22, lean=5, tilt=-2)
_HELLO = Pose(mouth="grin", brows=1.6, lean=-5, tilt=-8, right_arm=124, attention=0)

_STEP = _GLAD._replace(sign="note", lift=4, squash=-0.05, left_curl=35, right_curl=35)
_LEFT = _STEP._replace(
    shift=-4, lean=-10, tilt=-8, turn=-0.5, left_arm=128, right_arm=40, right_foot=5
)
_RIGHT = _STEP._replace(shift=4, lean=10, tilt=8, turn=0.5, left_arm=40, right_arm=128, left_foot=5)
_DIP = _both(_STEP._replace(lift=0, squash=0.11, jaw=0.7), arm=62)

_TICKLED = _both(_GLAD._replace(eyes="tight", sign="heart", sink=1.5, tilt=7), arm=-150, ear=20)
_HUH = Pose(tilt=13, mouth="round", jaw=0.8, brows=1.6, worry=10, right_curl=110, left_ear=-2)
_WORRY = Pose(mouth="wobble", worry=24, brows=1.2, sink=2, sign="drop", attention=0.6)
_FRET = _both(_WORRY, arm=-176, ear=20, curl=75)
_WISH = Pose(worry=17, brows=1.8, tilt=7, nod=-0.4, sign="sparkle", attention=0)
_HOPE = _both(_WISH, arm=-128, ear=13, curl=30)
_SAD = Pose(eyes="sad", mouth="frown", worry=24, nod=0.7, sink=3, squash=0.05, tilt=5, attention=0)
_SLUMP = _both(_SAD, arm=14, ear=70, curl=118)
_SIGH = _both(_SAD._replace(squash=-0.05, sink=0, nod=-0.3, tilt=0), arm=22, ear=24, curl=60)
_NAP = Pose(eyes="shut", mouth="round", jaw=0.6, tilt=11, sink=3, nod=0.5, attention=0)
_ASLEEP = _both(_NAP._replace(sign="bubble", left_curl=70, right_curl=120), arm=8, ear=26)


def _talking_steps(pose: Pose) -> tuple[Step, ...]:
    return (
        (0.14, pose._replace(squash=-0.03, jaw=1)),
        (0.12, pose._replace(mouth="smile", jaw=1, squash=0.015)),
        (0.14, pose._replace(mouth="round", jaw=1, tilt=pose.tilt + 3)),
        (0.14, pose._replace(jaw=0.6, right_arm=pose.right_arm - 16, brows=0.4)),
        (0.16, pose._replace(jaw=1, squash=-0.025, tilt=pose.tilt - 3, brows=2)),
        (0.16, pose._replace(mouth="smile", jaw=1, right_arm=pose.right_arm - 8)),
    )


ACTS = {
    Mood.IDLE: Act(_STAND),
    Mood.WATCH: Act(_KEEN),
    Mood.TALK: Act(_SAY, _talking_steps(_SAY), times=3),
    Mood.POINT: Act(_SHOW, _talking_steps(_SHOW), times=3),
    Mood.WAVE: Act(
        _HELLO,
        ((0.2, _HELLO._replace(right_arm=134)), (0.2, _HELLO._replace(right_arm=88, lean=-2))),
        4,
    ),
    Mood.HOP: Act(
        _STAND,
        ((0.08, _CROUCH), (0.1, _RISE), (0.12, _AIR), (0.14, _LAND)),
        goes_on=True,
    ),
    Mood.ARRIVE: Act(
        _STAND,
        (
            (0.15, _CROUCH),
            (0.12, _RISE),
            (0.16, _AIR),
            (0.15, _LAND),
            (0.14, _HELLO._replace(right_arm=40)),
        ),
    ),
    # For whoever carries it through the air meanwhile.
    Mood.LEAP: Act(
        _STAND,
        (
            (0.15, _CROUCH),
            (0.1, _RISE._replace(lift=0)),
            (0.26, _AIR._replace(lift=0)),
            (0.08, _LAND),
        ),
    ),
    Mood.PLEASED: Act(
        _GLAD._replace(jaw=0.75),
        (
            (0.1, _GLAD._replace(squash=0.08, jaw=0.6)),
            (0.16, _both(_GLAD._replace(squash=-0.06, lift=3, tilt=-7, jaw=0.85), arm=62)),
            (0.16, _both(_GLAD._replace(squash=0.04, tilt=-4, jaw=0.75), arm=36)),
            (0.2, _GLAD._replace(jaw=0.75)),
        ),
    ),
    Mood.CHEER: Act(
        _HOORAY._replace(eyes="open", tilt=-5),
        (
            (0.13, _CROUCH._replace(eyes="tight", mouth="grin", jaw=0.6, sign="sparkle")),
            (0.12, _HOORAY._replace(lift=10, squash=-0.14)),
            (0.16, _both(_HOORAY._replace(lift=15, tilt=-6), foot=3.5)),
            (0.15, _HOORAY._replace(squash=-0.05)),
        ),
        times=2,
    ),
    Mood.DANCE: Act(
        _LEFT._replace(lift=0, shift=0, squash=0),
        ((0.19, _DIP), (0.23, _LEFT), (0.19, _DIP), (0.23, _RIGHT)),
        times=4,
        goes_on=True,
    ),
    Mood.GIGGLE: Act(
        _TICKLED,
        (
            (0.1, _TICKLED._replace(squash=0.09, jaw=0.6)),
            (0.11, _TICKLED._replace(lift=2, lean=-4)),
        ),
        times=4,
    ),
    Mood.PUZZLED: Act(_HUH, ((0.16, _HUH._replace(tilt=16)), (0.5, _HUH))),
    Mood.FRET: Act(
        _FRET,
        (
            (0.24, _FRET._replace(lean=-3, left_foot=2.4, squash=-0.015)),
            (0.18, _FRET._replace(squash=0.03)),
            (0.24, _FRET._replace(lean=3, right_foot=2.4, squash=-0.015)),
            (0.18, _FRET._replace(squash=0.03)),
        ),
        times=3,
        goes_on=True,
    ),
    Mood.HOPE: Act(
        _HOPE,
        ((0.3, _HOPE._replace(squash=0.05, tilt=2)), (0.3, _HOPE._replace(squash=-0.05, lift=1))),
        times=3,
    ),
    Mood.SLUMP: Act(
        _SLUMP,
        (
            (0.3, _SIGH._replace(squash=0)),
            (0.45, _SIGH),
            (0.5, _SLUMP._replace(squash=0.11, eyes="shut", sink=4)),
            (0.5, _SLUMP._replace(tilt=-4, eyes="shut")),
            (0.5, _SLUMP),
        ),
    ),
    Mood.DOZE: Act(
        _ASLEEP,
        (
            (0.6, Pose(eyes="heavy", attention=0)),
            (0.7, _both(_NAP._replace(jaw=1.4, nod=-0.6, sink=0, squash=-0.07, tilt=-4), arm=115)),
            (0.6, _both(_NAP._replace(jaw=1.5, nod=-0.7, sink=0, squash=-0.08, tilt=4), arm=125)),
            (0.7, Pose(eyes="heavy", sink=2, left_curl=30, right_curl=90, attention=0)),
            (1.2, _ASLEEP._replace(eyes="heavy", mouth="smile", jaw=1, sign="")),
        ),
    ),
}
