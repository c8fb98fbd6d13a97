// The screen and what the device can do: `Device` in game/ui/core/host_events.py.
import { byId } from "./dom.js";

const MAX_DENSITY = 3;
// iOS blanks a canvas of more than 16.7 million pixels; half that is still a 4K screen.
const MAX_PIXELS = 8_400_000;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function readDevice() {
  const { width, height } = byId("stage").getBoundingClientRect();
  const insets = getComputedStyle(byId("safe-area"));
  return {
    width,
    height,
    density: Math.min(devicePixelRatio, MAX_DENSITY, Math.sqrt(MAX_PIXELS / (width * height))),
    inset_top: parseFloat(insets.paddingTop),
    inset_right: parseFloat(insets.paddingRight),
    inset_bottom: parseFloat(insets.paddingBottom),
    inset_left: parseFloat(insets.paddingLeft),
    prefers_reduced_motion: reducedMotion.matches,
    // Desktop Chrome has the function and no motor.
    can_vibrate: Boolean(navigator.vibrate) && navigator.maxTouchPoints > 0,
    can_fullscreen: Boolean(document.fullscreenEnabled && byId("stage").requestFullscreen),
    is_fullscreen: Boolean(document.fullscreenElement),
  };
}

/**
 * @param {Send} send
 * @param {(device: ReturnType<typeof readDevice>) => void} onChange Also called at once.
 */
export function watchDevice(send, onChange) {
  let last = JSON.stringify(readDevice());
  function check() {
    const device = readDevice();
    onChange(device);
    if (JSON.stringify(device) !== last) send("device", device);
    last = JSON.stringify(device);
  }
  // Moving to another monitor changes the density and nothing else.
  function watchDensity() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", watchDensity, { once: true });
    check();
  }
  const observer = new ResizeObserver(check);
  observer.observe(byId("stage"));
  observer.observe(byId("safe-area"), { box: "border-box" });
  reducedMotion.addEventListener("change", check);
  document.addEventListener("fullscreenchange", check);
  watchDensity();
}

/** @param {boolean} isOn */
export function setFullscreen(isOn) {
  const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  // If it is refused, the switch simply stays as it was.
  change.catch(() => {});
}
