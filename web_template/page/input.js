// Forwards the pointers, the keyboard and the page's comings and goings to the game.
import { byId } from "./dom.js";
import { site } from "./site.js";
import { isField, isTyping } from "./typing.js";

// A click this soon after a pointer lifted is that same tap, not a screen reader's.
const TAP_ECHO_MS = 700;
const WHEEL_LINE_PIXELS = 32;
// A browser may give a finger the mouse's number too.
const { MOUSE } = site.constants;
const NOT_LATIN = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]/u;

/** @param {Send} send @param {import("./mirror.js").Mirror} mirror */
export function listen(send, mirror) {
  listenToPointer(send, mirror);
  listenToKeys(send);
  document.addEventListener("visibilitychange", () =>
    send("signal", { name: document.hidden ? "hidden" : "shown" }),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && send("signal", { name: "shown" }));
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith("gem-cascade:")) send("signal", { name: "storage" });
  });
}

/** @param {Send} send @param {import("./mirror.js").Mirror} mirror */
function listenToPointer(send, mirror) {
  const stage = byId("stage");
  /** @type {Set<number>} */
  const pressed = new Set();
  let liftedAt = -Infinity;
  /** @param {string} phase @param {PointerEvent} event */
  function forward(phase, { clientX: x, clientY: y, pointerType, pointerId }) {
    send("pointer", { phase, x, y, id: pointerType === "mouse" ? MOUSE : pointerId + 1 });
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isField(event.target)) return;
    if (isField(document.activeElement)) document.activeElement.blur();
    pressed.add(event.pointerId);
    mirror.takeFocus();
    forward("down", event);
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" || pressed.has(event.pointerId)) forward("move", event);
  });
  for (const phase of ["up", "cancel"]) {
    addEventListener(/** @type {"pointerup"} */ (`pointer${phase}`), (event) => {
      // Even one that went down on the first screen, which has already passed its tap on.
      liftedAt = event.timeStamp;
      if (pressed.delete(event.pointerId)) forward(phase, event);
    });
  }
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse" && !pressed.has(event.pointerId)) forward("cancel", event);
  });
  stage.addEventListener("click", (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - liftedAt < TAP_ECHO_MS;
    if (isEcho || isField(event.target)) return;
    send("activate", { node: /** @type {Element} */ (event.target).id });
  });
  stage.addEventListener(
    "wheel",
    ({ clientX: x, clientY: y, deltaY, deltaMode }) =>
      send("wheel", { x, y, distance: deltaY * (deltaMode ? WHEEL_LINE_PIXELS : 1) }),
    { passive: true },
  );
  // The game decides where focus is, and a long press is not a menu, except in a text field.
  for (const type of ["mousedown", "contextmenu"]) {
    stage.addEventListener(type, (event) => isField(event.target) || event.preventDefault());
  }
}

/** @param {Send} send */
function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !event.key || isTyping(event)) return;
    if (send("key", { name: nameOf(event), shift: event.shiftKey, is_repeat: event.repeat })) {
      event.preventDefault();
    }
  });
}

/** As `Key` in game/ui/core/host_events.py describes it. @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  const name = NOT_LATIN.test(key) && code.startsWith("Key") ? code.slice(-1) : key;
  return name.length === 1 ? name.toLowerCase() : name;
}
