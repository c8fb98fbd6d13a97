// The mirror's text fields. They are real inputs, so that a tap opens the phone's own keyboard
// within the gesture, and selection, pasting and composition are the browser's.
import { byId } from "./dom.js";
import { site } from "./site.js";

const { MAX_TYPED } = site.constants;
const KEYS_THAT_LEAVE = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
// Safari ends a composition before its last keydown, which then has only this code to show for it.
const COMPOSING_KEY_CODE = 229;

/** @param {unknown} target @returns {target is HTMLInputElement} */
export function isField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/** Whether a key is the field's own, and no business of the game's. @param {KeyboardEvent} event */
export function isTyping(event) {
  const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  return isField(event.target) && (isComposing || !KEYS_THAT_LEAVE.includes(event.key));
}

export function createField() {
  const field = document.createElement("input");
  Object.assign(field, { type: "text", dir: "auto", maxLength: MAX_TYPED, spellcheck: false });
  Object.assign(field, { autocomplete: "off", autocapitalize: "words", enterKeyHint: "done" });
  field.setAttribute("autocorrect", "off");
  return field;
}

/**
 * What is being typed stays until the game's value changes.
 * @param {HTMLInputElement} field @param {string} value
 */
export function showValue(field, value) {
  if (field.defaultValue !== value) Object.assign(field, { defaultValue: value, value });
}

/** @param {HTMLElement} root @param {Send} send */
export function listenToFields(root, send) {
  const stage = byId("stage");
  let pinnedWidth = 0;
  const unpin = () => stage.style.removeProperty("height");

  root.addEventListener("input", ({ target }) => {
    if (isField(target)) send("edited", { node: target.id, text: target.value });
  });
  root.addEventListener("focusin", ({ target }) => {
    if (!isField(target)) return;
    target.select();
    // Some browsers shrink the page for the keyboard, which would lay the game out afresh.
    pinnedWidth = innerWidth;
    stage.style.height = `${stage.getBoundingClientRect().height}px`;
  });
  root.addEventListener("focusout", ({ target }) => {
    if (!isField(target)) return;
    target.value = target.defaultValue;
    unpin();
    // iOS may have pushed the page up to show the field.
    scrollTo(0, 0);
  });
  addEventListener("resize", () => innerWidth !== pinnedWidth && unpin());
}
