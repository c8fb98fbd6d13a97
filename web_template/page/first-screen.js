// Draws a link's screen before Python has started, from what the build recorded of it, and keeps a
// tap on it for the game. Where no recording fits, the loading screen stays.
import { readDevice } from "./device.js";
import { byId, newContext } from "./dom.js";
import { downloadAs, inflate } from "./downloads.js";
import { commandsIn } from "./draw-list.js";
import { evaluate } from "./formulas.js";
import { linkParameters } from "./navigation.js";
import { hour, today } from "./reminders.js";
import { reworded, translator } from "./rewording.js";
import { site } from "./site.js";

const { LINK_FIELDS, PROFILE_KEY, TRAITS_KEY } = site.constants;
const DAY_MS = 86_400_000;
const FADE_MS = 250;

/** @typedef {NonNullable<ReturnType<typeof evaluate>>} Drawing */

export class FirstScreen {
  /**
   * @param {import("./painter.js").Painter} painter @param {import("./packs.js").Packs} packs
   * @param {import("./languages.js").Languages} languages
   */
  constructor(painter, packs, languages) {
    this.languages = languages;
    /** @type {((english: string) => string) | undefined} The recordings are in English. */
    this.translate = undefined;
    this.painter = painter;
    this.packs = packs;
    this.root = byId("first-screen");
    this.traits = readTraits();
    /** @type {Drawing | undefined} */
    this.drawing = undefined;
    /** @type {{ key: string, x: number, y: number } | undefined} The latest. */
    this.tap = undefined;
    this.isOver = false;
    this.isForOldLink = false;
    /** @type {ResizeObserver | undefined} */
    this.observer = undefined;
    // The link is now another screen's.
    addEventListener("popstate", () => {
      this.isForOldLink = true;
      if (!this.isOver) this.clear();
    });
  }

  /** @param {Promise<unknown>} fonts */
  async show(fonts) {
    const suits = (/** @type {Traits} */ wanted) =>
      Object.keys(wanted).every((name) => this.traits[name] === wanted[name]);
    const entry = site.firstScreens[spellLink()]?.find(({ traits }) => suits(traits));
    if (!entry) return;
    const [recording] = await Promise.all([
      this.loadRecording(entry.file, fonts),
      this.loadArt(entry.sheets),
    ]);
    if (this.isOver) return;
    this.draw(recording);
    let size = JSON.stringify(readDevice());
    this.observer = new ResizeObserver(() => {
      if (JSON.stringify(readDevice()) !== size) this.draw(recording);
      size = JSON.stringify(readDevice());
    });
    this.observer.observe(this.root);
  }

  /**
   * For just before the game's first frame is painted. The picture that was there fades over it, so
   * that figures and pieces come in softly.
   * @param {Float32Array} list That frame.
   */
  handOver(list) {
    this.isOver = true;
    this.observer?.disconnect();
    this.root.inert = true;
    this.root.replaceChildren();
    if (!performance.getEntriesByName("first-screen").length) performance.mark("first-screen");
    if (!this.drawing) return this.root.remove();
    const { canvas } = this.painter;
    const copy = newContext(canvas.width, canvas.height, false);
    copy.drawImage(canvas, 0, 0);
    this.root.append(copy.canvas);
    this.root.animate({ opacity: [1, 0] }, FADE_MS).onfinish = () => {
      this.root.remove();
      copy.canvas.width = 0;
    };
    // The painter would take the backdrop that it has for the game's first.
    const [ours, theirs] = [this.drawing.list, list].map((one) => commandsIn(one.subarray(0, -1)));
    if (ours[0].values.join() !== theirs[0].values.join()) this.painter.forget();
  }

  /** As a screen reader's click, and only if the game has the same thing in that place. */
  actOnTap() {
    if (!this.tap) return;
    const element = /** @type {HTMLElement} */ (document.elementFromPoint(this.tap.x, this.tap.y));
    if (element?.closest(`[data-id="${this.tap.key}"]`)) element.click();
  }

  /**
   * With the art that only this window, hour or day needs.
   * @param {string} file @param {Promise<unknown>} fonts
   */
  async loadRecording(file, fonts) {
    const [content] = await Promise.all([downloadAs(file, inflate), fonts, this.languages.first]);
    const catalogue = this.languages.catalogues.get(document.documentElement.lang);
    this.translate = catalogue && translator(catalogue);
    /** @type {Recording} */
    const recording = JSON.parse(new TextDecoder().decode(content));
    await this.loadArt(this.fit(recording)?.sheets ?? []);
    return recording;
  }

  /** @param {string[]} sheets */
  loadArt(sheets) {
    return Promise.all(sheets.map((sheet) => this.packs.loadArt(sheet)));
  }

  /** @param {Recording} recording */
  fit(recording) {
    const day = Date.parse(today()) / DAY_MS;
    /** @type {Record<string, number | boolean>} */
    const inputs = { ...site.newPlayer, ...this.traits, ...readDevice(), hour: hour(), day };
    const { translate = String } = this;
    const drawing = evaluate(recording, (name) => {
      // Anything else is the width of a text, after the number of its face.
      const [, face, text] = /^(\d):(.*)/.exec(name) ?? [];
      return face
        ? this.painter.lettering.measure(translate(text), Number(face), 1)
        : Number(inputs[name]);
    });
    return drawing && this.translate ? reworded(drawing, this.translate) : drawing;
  }

  /** @param {Recording} recording */
  draw(recording) {
    this.clear();
    const drawing = this.fit(recording);
    // After midnight, a Daily may need art that is not here.
    const isWhole = drawing?.sheets.every((sheet) => this.packs.images.has(sheet));
    if (!drawing || !isWhole || this.isForOldLink) return;
    this.drawing = drawing;
    window.loadingScreen.shrink(true);
    const { list, targets } = drawing;
    this.painter.resize(readDevice());
    this.painter.paint(list);
    this.root.append(...targets.map((target) => this.elementFor(target, list[list.length - 1])));
    if (!performance.getEntriesByName("first-screen").length) performance.mark("first-screen");
  }

  /** Back to the loading screen. */
  clear() {
    if (this.drawing) this.painter.forget();
    this.drawing = this.tap = undefined;
    this.root.replaceChildren();
    window.loadingScreen.shrink(false);
  }

  /** @param {Drawing["targets"][number]} target @param {number} zoom */
  elementFor({ key, role, name, box }, zoom) {
    // A board has no cells yet, so there is nothing in it for a screen reader.
    const element = document.createElement(role === "button" ? "button" : "div");
    const [left, top, width, height] = box.map((side) => side * zoom);
    Object.assign(element.style, inPixels({ left, top, width, height }));
    const keepCentre = () => this.keep(key, left + width / 2, top + height / 2);
    if (role === "button") {
      element.setAttribute("aria-label", name);
      element.dataset.id = key;
      element.onclick = keepCentre;
    }
    // Not on lifting, which may come after the game has taken over.
    element.onpointerdown = ({ button, clientX, clientY, pointerId }) => {
      // Or a finger would never be seen to leave.
      element.releasePointerCapture(pointerId);
      if (button === 0 && role === "button") keepCentre();
      else if (button === 0) this.keep(key, clientX, clientY);
    };
    element.onpointercancel = () => this.dropTap();
    element.onpointerleave = ({ buttons }) => buttons && this.dropTap();
    return element;
  }

  dropTap() {
    this.tap = undefined;
    byId("kept")?.remove();
  }

  /** @param {string} key @param {number} x @param {number} y */
  keep(key, x, y) {
    this.tap = { key, x, y };
    const ring = byId("kept") ?? Object.assign(document.createElement("div"), { id: "kept" });
    Object.assign(ring.style, inPixels({ left: x, top: y }));
    this.root.append(ring);
  }
}

/** Its own parameters, in a fixed order. One seed has the same screen as another. */
function spellLink() {
  const query = linkParameters();
  const given = LINK_FIELDS.filter((name) => query.has(name));
  return given.map((name) => (name === "seed" ? name : `${name}=${query.get(name)}`)).join("&");
}

/** @returns {Traits} */
function readTraits() {
  try {
    if (localStorage.getItem(PROFILE_KEY) === null) return site.newPlayer;
    return JSON.parse(String(localStorage.getItem(TRAITS_KEY))) ?? { unknown: 1 };
  } catch (error) {
    // Where storage is blocked, every visit is a first one.
    return error instanceof SyntaxError ? { unknown: 1 } : site.newPlayer;
  }
}

/** @param {Record<string, number>} lengths */
function inPixels(lengths) {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}
