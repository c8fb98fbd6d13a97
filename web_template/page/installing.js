// Putting the game on the home screen, and asking the browser to keep its storage.

/** @type {InstallPrompt | undefined} */
let offer;

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner could come up in the middle of a game.
  event.preventDefault();
  offer = /** @type {InstallPrompt} */ (event);
});
addEventListener("appinstalled", () => {
  offer = undefined;
});

/** `Installing` in game/ui/core/host.py. */
export function installing() {
  const isApp = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  if (navigator.standalone || (isApp && !document.fullscreenElement)) return "done";
  if (offer) return "offered";
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && window === top ? "by hand" : "unavailable";
}

/** Must be called from a tap or a key. An offer can be taken up only once. */
export function install() {
  offer?.prompt().catch(() => {});
  offer = undefined;
}

/** Most browsers decide without asking the player, and a refusal changes nothing. */
export function protectStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
