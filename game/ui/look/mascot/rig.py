"""The mascot as the rest of the game sees it: give it a mood, and draw it."""

from math import exp, hypot, inf, sin

from game.ui.core.canvas import Canvas
from game.ui.core.clock import AMBIENT_RATE, FULL_RATE, Clock
from game.ui.core.easing import ease_in_out
from game.ui.core.geometry import Point, clamp
from game.ui.look.mascot.acts import ACTS, Mood
from game.ui.look.mascot.parts import SHEET
from game.ui.look.mascot.pose import Pose, between
from game.ui.look.mascot.puppet import FACE_HEIGHT, Puppet

_ANY_PART = f"{SHEET}/head"
# Seconds to reach an act's last pose, and for the ears to stop swinging after that.
_TO_HELD, _TO_STILL = 0.24, 0.6
_STIFFNESS, _DAMPING = 190, 11
_BLINK_EVERY, _BLINK = 3.7, 0.13
_SIGN_TIME = 1.1
_LENGTHS = {mood: act.times * sum(step[0] for step in act.steps) for mood, act in ACTS.items()}


class Mascot:
    """A lively one breathes and blinks for ever. Any other acts, settles and needs no frames."""

    def __init__(self, clock: Clock, mood: Mood = Mood.IDLE, is_lively: bool = True) -> None:
        self._clock, self._is_lively = clock, is_lively
        # 1 as it is painted, when it points and waves to the right, or -1.
        self.facing = 1
        self.has_shadow = True
        # Where its head was last drawn, and at what angle, for whatever it wears.
        self.head: tuple[Point, float] | None = None
        self._mood, self._started, self._from = mood, clock.now, ACTS[Mood.IDLE].held
        self._then: Mood | None = None
        self._target: Point | None = None
        self._drawn_at = -inf
        self._gaze = self._trail = self._speed = 0j

    @property
    def mood(self) -> Mood:
        return self._then if self._then and self._age >= _LENGTHS[self._mood] else self._mood

    def act(self, mood: Mood, then: Mood | None = None) -> None:
        """Start afresh from the present pose. `then` follows, at once under reduced motion."""
        if then and self._clock.reduced_motion:
            mood, then = then, None
        self._from = self._pose()
        self._mood, self._then, self._started = mood, then, self._clock.now

    def follow_with(self, mood: Mood) -> None:
        """In place of whatever was to come after this act."""
        self._then = mood

    def look_at(self, point: Point | None) -> None:
        """With None, it looks at the player."""
        self._target = point

    @staticmethod
    def has_arrived(canvas: Canvas) -> bool:
        return canvas.has(_ANY_PART)

    def draw(self, canvas: Canvas, foot: Point, height: float) -> None:
        """`height` is to the tips of its ears. It is about 0.7 of that wide, and jumps 0.2 more."""
        if not self.has_arrived(canvas):
            return
        pose, swing, turns = self._pose(), 0.0, 0.0
        if self._is_moving:
            pose, swing = self._in_motion(pose, self._gaze_from(foot, height))
            # Signs come to rest after a whole number of turns, where they are at their fullest.
            last_turn = inf if self._is_lively else self._settles_at // _SIGN_TIME
            turns = min(self._age / _SIGN_TIME, last_turn)
        puppet = Puppet(canvas, pose, foot, height, self.facing)
        if self.has_shadow:
            puppet.draw_shadow()
        self.head = puppet.draw(swing, turns)

    @property
    def _age(self) -> float:
        return self._clock.now - self._started

    @property
    def _settles_at(self) -> float:
        return _LENGTHS[self._mood] + _TO_HELD + _TO_STILL

    @property
    def _is_moving(self) -> bool:
        is_acting = self._age < self._settles_at
        return not self._clock.reduced_motion and (self._is_lively or is_acting)

    def _pose(self) -> Pose:
        if self._then and self._age >= (length := _LENGTHS[self._mood]):
            self._from = (ACTS[self._mood].steps or ((0, self._from),))[-1][1]
            self._mood, self._then, self._started = self._then, None, self._started + length
        act, age, last = ACTS[self._mood], self._age, self._from
        if self._clock.reduced_motion:
            return act.held
        if act.steps:
            turns, age_in_turn = divmod(age, _LENGTHS[self._mood] / act.times)
            last = act.steps[-1][1] if turns else last
            if turns < act.times or (act.goes_on and self._is_lively):
                for seconds, pose in act.steps:
                    if age_in_turn <= seconds:
                        return between(last, pose, ease_in_out(age_in_turn / seconds))
                    last, age_in_turn = pose, age_in_turn - seconds
        share = (age - _LENGTHS[self._mood]) / _TO_HELD
        return act.held if share >= 1 else between(last, act.held, ease_in_out(max(0, share)))

    def _gaze_from(self, foot: Point, height: float) -> complex:
        if self._target is None:
            return 0j
        across, down = self._target.x - foot.x, self._target.y - foot.y + FACE_HEIGHT * height
        return complex(1.3 * across * self.facing, down) / (hypot(across, down) + 0.3 * height)

    def _in_motion(self, pose: Pose, gaze: complex) -> tuple[Pose, float]:
        """With its breath, blink and gaze, and ears that trail the head. Also the scarf's swing."""
        time = self._clock.drift() if self._is_lively else 0
        if self._age < _LENGTHS[self._mood] + _TO_HELD or not self._is_lively:
            self._clock.animate(2 * FULL_RATE)
        breath, gaze = sin(2.3 * time), self._gaze_after(gaze) * pose.attention
        tilt, squash = pose.tilt + 6 * gaze.real, pose.squash + 0.014 * breath
        head = complex(
            pose.shift + 0.9 * pose.lean + 0.5 * tilt, 70 * squash + pose.sink - pose.lift
        )
        lag = self._lag_behind(head)
        sway, flop = 2.2 * lag.real + 2 * sin(1.4 * time), clamp(2.6 * lag.imag, -24, 45)
        is_blinking = time % _BLINK_EVERY > _BLINK_EVERY - _BLINK and pose.eyes in ("open", "sad")
        moved = pose._replace(
            squash=squash,
            tilt=tilt,
            turn=pose.turn + gaze.real,
            nod=pose.nod + gaze.imag,
            left_ear=pose.left_ear + 0.4 * (flop - sway),
            right_ear=pose.right_ear + 0.4 * (flop + sway),
            left_curl=pose.left_curl + flop - sway,
            right_curl=pose.right_curl + flop + sway,
            left_arm=pose.left_arm - 2.5 * breath,
            right_arm=pose.right_arm - 2.5 * breath,
            eyes="shut" if is_blinking else pose.eyes,
        )
        self._drawn_at = self._clock.now
        return moved, 5 * sin(3.1 * time) - clamp(flop + sway, -35, 25)

    def _gaze_after(self, gaze: complex) -> complex:
        self._gaze = gaze + (self._gaze - gaze) * exp(14 * (self._drawn_at - self._clock.now))
        return self._gaze

    def _lag_behind(self, head: complex) -> complex:
        """How far a weight on a spring is from the head."""
        seconds = self._clock.now - self._drawn_at
        if seconds > 4 * AMBIENT_RATE:
            self._trail, self._speed = head, 0j
        else:
            steps = int(seconds / FULL_RATE) + 1
            for _step in range(steps):
                pull = _STIFFNESS * (head - self._trail) - _DAMPING * self._speed
                self._speed += pull * seconds / steps
                self._trail += self._speed * seconds / steps
        return self._trail - head
