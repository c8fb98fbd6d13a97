"""The parts of the candy HUD, upright and on its side, for its painter and its layout."""

from typing import NamedTuple

from game.ui.core.geometry import Rect


class HudPlan(NamedTuple):
    sprite: str
    whole: Rect
    # The frame, and the two hollows in it.
    frame: Rect
    tray: Rect
    channel: Rect
    medallion: Rect
    ribbon: Rect
    # Where a Hard level says so.
    tag: Rect

    @property
    def backing(self) -> Rect:
        """What the sprite covers: the frame with its side and its shadow."""
        margin = self.channel.height / 3
        return self.frame.inset(-margin).moved(0, margin / 2)

    @property
    def title(self) -> Rect:
        """The ribbon's face, without its tails."""
        return self.ribbon.inset(self.ribbon.width * 0.1, self.ribbon.height * 0.1).moved(
            0, -self.ribbon.height * 0.05
        )

    def with_tag_of(self, width: float) -> "HudPlan":
        """It grows to the left for a long word, and a ribbon in its row gives way."""
        extra, tag, ribbon = max(0, width - self.tag.width), self.tag, self.ribbon
        if tag.bottom > ribbon.y:
            ribbon = ribbon._replace(width=ribbon.width - extra)
        tag = tag._replace(x=tag.x - extra, width=tag.width + extra)
        return self._replace(tag=tag, ribbon=ribbon)

    def fitted(self, left: float, top: float, width: float) -> "HudPlan":
        scale = width / self.whole.width
        parts = (
            Rect(left + x * scale, top + y * scale, across * scale, down * scale)
            for x, y, across, down in self[1:]
        )
        return HudPlan(self.sprite, *parts)


WIDE = HudPlan(
    "hud/wide",
    whole=Rect(0, 0, 382, 102),
    frame=Rect(46, 14, 332, 81),
    tray=Rect(96, 24, 273, 44),
    channel=Rect(96, 72, 269, 17),
    medallion=Rect(0, 4, 96, 96),
    ribbon=Rect(104, -1, 256, 27),
    tag=Rect(345, 2, 37, 18),
)
TALL = HudPlan(
    "hud/tall",
    whole=Rect(0, 0, 176, 218),
    frame=Rect(4, 56, 168, 155),
    tray=Rect(13, 108, 150, 75),
    channel=Rect(16, 187, 144, 17),
    medallion=Rect(45, 0, 86, 86),
    ribbon=Rect(-6, 85, 188, 26),
    tag=Rect(133, 62, 40, 19),
)
