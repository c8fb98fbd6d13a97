// Shows a draw list on the canvas, repainting only what has changed since the last.
import { Brush } from "./brush.js";
import { Damage, hashOf, overlap } from "./damage.js";
import { byId, newContext } from "./dom.js";
import { commandsIn, spritesIn } from "./draw-list.js";
import { Pictures } from "./pictures.js";
import { site } from "./site.js";

const { OPS } = site.constants;
// In CSS pixels.
const TILE = 24;

/** @typedef {import("./draw-list.js").Command} Command */

export class Painter {
  /**
   * @param {import("./sprites.js").Sprites} sprites
   * @param {import("./lettering.js").Lettering} lettering
   * @param {() => void} requestFrame
   */
  constructor(sprites, lettering, requestFrame) {
    this.sprites = sprites;
    this.lettering = lettering;
    this.requestFrame = requestFrame;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
    this.context = /** @type {CanvasRenderingContext2D} */ (
      this.canvas.getContext("2d", { alpha: false })
    );
    // Those in the latest frame, at each density that they have been shown at.
    this.stills = new Pictures(Infinity);
    this.device = { width: 1, height: 1, density: 1 };
    /** @type {Damage | undefined} */
    this.damage = undefined;
    /** @type {number[]} The sprites in the latest frame. */
    this.drawn = [];
    /** @type {Set<number>} Those that stills were painted from, until a `Tidier` takes them. */
    this.scenery = new Set();

    // A phone may have thrown away any canvas's pixels, and does not always say so.
    const repaint = () => {
      this.forget();
      requestFrame();
    };
    this.canvas.addEventListener("contextrestored", repaint);
    document.addEventListener("visibilitychange", repaint);
  }

  /** Lets go of every kept picture. Each is painted again when it is next needed. */
  forget() {
    for (const cache of [this.stills, this.sprites.copies, this.lettering.pictures]) cache.trim(0);
    this.damage = undefined;
  }

  /**
   * Takes effect with the next frame, so that the canvas is never seen blank.
   * @param {{ width: number, height: number, density: number }} device
   */
  resize(device) {
    this.device = device;
  }

  /**
   * @param {Float32Array} list The commands, and then the zoom.
   * @param {number} sharpness A share of the screen's density.
   * @returns {number | undefined} The share of the picture that changed, or 0 if there was none
   *   before it. Undefined if the frame must wait for a sheet.
   */
  paint(list, sharpness = 1) {
    const commands = commandsIn(list.subarray(0, -1));
    for (const cache of [this.sprites.copies, this.lettering.pictures]) cache.startFrame();
    if (!this.hasSpritesFor(commands)) return undefined;
    const full = this.device.density;
    const density = Math.max(Math.min(1, full), full * sharpness);
    this.fit(density);
    const isFirst = !this.damage;
    this.damage ??= new Damage(this.canvas.width, this.canvas.height, Math.round(TILE * density));
    const zoom = list[list.length - 1];
    const { context, sprites, lettering } = this;
    const brush = new Brush(context, density * zoom, sprites, lettering, full * zoom);
    this.dropUnusedStills(commands);
    const reaches = survey(commands, brush, this.damage);
    for (const region of this.damage.take()) {
      brush.clip(region);
      for (const [number, command] of commands.entries()) {
        if (!overlap(reaches[number], region)) continue;
        if (command.op === OPS.STILL) this.still(command.values, brush);
        else brush.run(command);
      }
      context.restore();
    }
    return isFirst ? 0 : this.damage.share;
  }

  /**
   * If a sheet that they need was put away, the last picture stays while it is decoded again.
   * @param {Command[]} commands
   */
  hasSpritesFor(commands) {
    const scenery = commands
      .filter(({ op, values }) => op === OPS.STILL && !this.stills.get(this.keyOf(values)))
      .flatMap(({ values }) => spritesIn(commandsIn(values.subarray(4))));
    for (const id of scenery) this.scenery.add(id);
    this.drawn = spritesIn(commands);
    const away = this.sprites.awayFor([...scenery, ...this.drawn]);
    for (const sheet of away) this.sprites.packs.loadArt(sheet).finally(this.requestFrame);
    return !away.size;
  }

  /** @param {number} density */
  fit(density) {
    const [width, height] = this.sizeAt(density);
    if (this.canvas.width === width && this.canvas.height === height) return;
    Object.assign(this.canvas, { width, height });
    this.damage = undefined;
  }

  /** @param {number} density */
  sizeAt(density) {
    return [this.device.width, this.device.height].map((side) => Math.round(side * density) || 1);
  }

  /**
   * Each is 12 MB on a phone, so the last goes before the next is made.
   * @param {Command[]} commands
   */
  dropUnusedStills(commands) {
    const stills = commands.filter(({ op }) => op === OPS.STILL);
    const used = stills.map(({ values }) => this.keyOf(values));
    for (const key of [...this.stills.kept.keys()]) {
      if (!used.some((one) => String(key).startsWith(one))) this.stills.drop(key);
    }
  }

  /** @param {Float32Array} still */
  keyOf([serial]) {
    return `${serial} at ${this.sizeAt(this.device.density)};`;
  }

  /** @param {Float32Array} values @param {Brush} brush */
  still(values, brush) {
    const [, shift, alpha] = values;
    const [width, height] = this.sizeAt(this.device.density);
    const key = this.keyOf(values);
    let picture = this.stills.get(key);
    if (!picture) {
      const context = newContext(width, height, false);
      const sharp = new Brush(context, brush.letterScale, this.sprites, this.lettering);
      for (const command of commandsIn(values.subarray(4))) sharp.run(command);
      picture = this.stills.keep(key, context.canvas);
    }
    if (this.canvas.width < width) picture = this.shrunk(picture, key);
    this.context.globalAlpha = alpha;
    this.context.drawImage(picture, Math.round(shift * brush.scale), 0);
  }

  /**
   * For a lower density. Painting it again would be a hitch.
   * @param {import("./pictures.js").Picture} still @param {string} key
   */
  shrunk(still, key) {
    const { width, height } = this.canvas;
    const kept = this.stills.get(key + width);
    if (kept) return kept;
    const context = newContext(width, height, false);
    context.drawImage(still, 0, 0, width, height);
    return this.stills.keep(key + width, context.canvas);
  }
}

/**
 * Tells `damage` of each command, and returns the pixels that each can touch.
 * @param {Command[]} commands @param {Brush} brush @param {Damage} damage
 */
function survey(commands, brush, damage) {
  const zoom = hashOf(1, Float32Array.of(brush.scale));
  const clips = [{ box: { left: 0, top: 0, right: Infinity, bottom: Infinity }, hash: zoom }];
  return commands.map((command) => {
    const { op, values } = command;
    const clip = clips[clips.length - 1];
    // A region runs both ends of a clip or neither, since they have the same box.
    if (op === OPS.UNCLIP) {
      clips.pop();
      return clip.box;
    }
    const reach = op === OPS.CLIP ? brush.pixelsOf(values) : brush.reach(command);
    const box = {
      left: Math.max(reach.left, clip.box.left),
      top: Math.max(reach.top, clip.box.top),
      right: Math.min(reach.right, clip.box.right),
      bottom: Math.min(reach.bottom, clip.box.bottom),
    };
    // A still's serial stands for all that is in it.
    const hash = hashOf(clip.hash + op, values, op === OPS.STILL ? 3 : values.length);
    if (op === OPS.CLIP) clips.push({ box, hash });
    else damage.add(box, hash);
    return box;
  });
}
