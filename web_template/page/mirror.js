// Invisible elements over what is drawn, for screen readers. They are updated in place, because
// replacing one would take the focus with it.
import { byId } from "./dom.js";
import { createField, isField, listenToFields, showValue } from "./typing.js";

const FOCUSABLE_ROLES = ["button", "switch", "grid", "list"];
const NAMED_BY_TEXT_ROLES = ["button", "switch"];

export class Mirror {
  /** @param {Send} send */
  constructor(send) {
    this.root = byId("mirror");
    /** @type {string | undefined} */
    this.focus = undefined;
    this.zoom = 1;
    this.root.addEventListener("focusin", ({ target }) => {
      const { id } = /** @type {Element} */ (target);
      if (id !== this.focus) send("focus", { node: id });
    });
    this.root.addEventListener("focusout", ({ target }) => {
      // If the game moved the focus itself, it is in mid-frame and needs no telling.
      if (!isField(target) || target.id !== this.focus) return;
      this.focus = undefined;
      send("focus", { node: "" });
    });
    listenToFields(this.root, send);
  }

  /** @param {string} patch @param {string | undefined} focus @param {number} zoom */
  show(patch, focus, zoom) {
    if (zoom !== this.zoom) this.root.style.setProperty("--pixel", `${zoom}px`);
    this.zoom = zoom;
    const hasMoved = focus !== this.focus;
    this.focus = focus;
    const active = document.activeElement;
    if (hasMoved && isField(active) && active.id !== focus) active.blur();
    applyPatch(this.root, JSON.parse(patch));
    // A frame that is not being played must not pull focus from the page around it.
    if (hasMoved && document.hasFocus()) this.takeFocus();
  }

  takeFocus() {
    if (!document.hasFocus()) window.focus();
    if (this.focus) document.getElementById(this.focus)?.focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} parent @param {MirrorPatch} patch */
function applyPatch(parent, patch) {
  const ids = patch.map((entry) => (typeof entry === "string" ? entry : entry.id));
  const elements = new Map([...parent.children].map((child) => [child.id, child]));
  for (const [id, element] of elements) if (!ids.includes(id)) element.remove();
  for (const [index, entry] of patch.entries()) {
    const element = elements.get(ids[index]) ?? create(/** @type {MirrorNode} */ (entry));
    if (typeof entry !== "string") update(/** @type {HTMLElement} */ (element), entry);
    if (parent.children[index] !== element) {
      parent.insertBefore(element, parent.children[index] ?? null);
    }
  }
}

/** @param {MirrorNode} node */
function create({ id, role }) {
  if (role === "textbox") return Object.assign(createField(), { id });
  const element = document.createElement(role === "output" ? "output" : "div");
  element.id = id;
  // Figures change with every wave; the log alone does the announcing.
  if (role === "output") element.setAttribute("aria-live", "off");
  else if (role !== "text") element.setAttribute("role", role);
  if (role === "heading") element.setAttribute("aria-level", "1");
  if (FOCUSABLE_ROLES.includes(role)) element.tabIndex = 0;
  return element;
}

/** @type {WeakMap<HTMLElement, Map<string, string>>} */
const appliedStates = new WeakMap();

/** @param {HTMLElement} element @param {MirrorNode} node */
function update(element, node) {
  if (node.box) {
    const [left, top, width, height] = node.box.map((side) => `calc(${side} * var(--pixel, 1px))`);
    Object.assign(element.style, { left, top, width, height });
  }
  if (node.key) element.dataset.id = node.key;
  if (node.states) applyStates(element, new Map(node.states));
  if (!node.name) element.removeAttribute("aria-label");
  else if (element.getAttribute("aria-label") !== node.name) {
    element.setAttribute("aria-label", node.name);
  }

  const text = NAMED_BY_TEXT_ROLES.includes(node.role) ? node.name : node.value;
  if (isField(element)) showValue(element, node.value);
  else if (node.children) applyPatch(element, node.children);
  else if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} element @param {Map<string, string>} states */
function applyStates(element, states) {
  const before = appliedStates.get(element);
  if (states.delete("roving")) element.tabIndex = -1;
  if (states.has("lang")) element.lang = String(states.get("lang"));
  states.delete("lang");
  for (const name of before?.keys() ?? []) {
    if (!states.has(name)) element.removeAttribute(`aria-${name}`);
  }
  for (const [name, value] of states) {
    if (before?.get(name) !== value) element.setAttribute(`aria-${name}`, value);
  }
  appliedStates.set(element, states);
}
