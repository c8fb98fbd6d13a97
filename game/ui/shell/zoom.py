"""From a device's pixels to layout pixels."""

from game.ui.core.geometry import Rect, Viewport, clamp, lerp
from game.ui.core.host_events import Device

# Layouts need this much room. With less, the whole picture is scaled down instead.
_SMALLEST_SIDE, _SMALLEST_LENGTH = 300, 520
# The shorter sides of a small tablet, a laptop's window and a full HD screen.
_TABLET, _LAPTOP, _FULL_HD = 600, 860, 1080
_LAPTOP_ZOOM = 1.2


def zoom_for(device: Device) -> float:
    """It grows far more slowly than the window.

    A browser that zooms in reports a smaller window and nothing else that can be relied on, so a
    picture scaled to the window would cancel the zoom.
    """
    side, length = max(1, min(device.width, device.height)), max(1, device.width, device.height)
    small = min(1, side / _SMALLEST_SIDE, length / _SMALLEST_LENGTH)
    large = lerp(1, _LAPTOP_ZOOM, clamp((side - _TABLET) / (_LAPTOP - _TABLET), 0, 1))
    huge: float = max(1, side / _FULL_HD) ** 0.5
    return small * large * huge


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
