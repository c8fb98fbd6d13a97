"""From a device's pixels to layout pixels."""

from game.ui.events import Device
from game.ui.geometry import Rect, Viewport

# Layouts are written for this range. Outside it the whole picture is scaled instead.
_SMALLEST_SIDE, _SMALLEST_LENGTH = 300, 520
_LARGEST_SIDE = 720


def zoom_for(device: Device) -> float:
    side, length = sorted((max(1, device.width), max(1, device.height)))
    if side > _LARGEST_SIDE:
        return side / _LARGEST_SIDE
    return min(1, side / _SMALLEST_SIDE, length / _SMALLEST_LENGTH)


def viewport_for(device: Device) -> Viewport:
    zoom = zoom_for(device)
    width, height = max(1, device.width), max(1, device.height)
    # The same inset on both sides keeps things centred beside a notch.
    side = max(device.inset_left, device.inset_right)
    safe_height = height - device.inset_top - device.inset_bottom
    safe = (side, device.inset_top, width - 2 * side, safe_height)
    return Viewport(
        full=Rect(0, 0, width / zoom, height / zoom),
        safe=Rect(*(length / zoom for length in safe)),
        density=device.density * zoom,
    )
