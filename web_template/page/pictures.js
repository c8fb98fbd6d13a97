// Pictures that are painted once and drawn many times.
import { newContext } from "./dom.js";

/** @typedef {ImageBitmap | HTMLCanvasElement} Picture */

// A bitmap is quicker than a canvas both to make and to draw.
const scratch = window.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext("2d");

/**
 * @param {number} across @param {number} down
 * @param {(context: CanvasRenderingContext2D) => void} paint Must not make another picture.
 * @returns {Picture}
 */
export function makePicture(across, down, paint) {
  // An empty canvas cannot be made into a bitmap, or be drawn.
  const [width, height] = [Math.max(1, across), Math.max(1, down)];
  if (!scratch) {
    const context = newContext(width, height);
    paint(context);
    return context.canvas;
  }
  Object.assign(scratch.canvas, { width, height });
  paint(/** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (scratch)));
  return scratch.canvas.transferToImageBitmap();
}

/** Past a total of pixels, the least recently used go, unless they are still on the screen. */
export class Pictures {
  /** @param {number} mostPixels */
  constructor(mostPixels) {
    this.mostPixels = mostPixels;
    this.pixels = 0;
    /** @type {Map<string | number, { picture: Picture, used: number }>} */
    this.kept = new Map();
    this.uses = 0;
    // The count of uses as the last frame began, and as this one did.
    this.frameStarts = [Infinity, Infinity];
  }

  /** A scrolling screen can need more than the total, and would otherwise be made anew each frame. */
  startFrame() {
    this.frameStarts = [this.frameStarts[1], this.uses];
  }

  /** @param {string | number} key */
  get(key) {
    const entry = this.kept.get(key);
    if (entry) entry.used = ++this.uses;
    return entry?.picture;
  }

  /** @param {string | number} key @param {Picture} picture */
  keep(key, picture) {
    const pixels = picture.width * picture.height;
    // Making more room than is needed saves sorting again for the next one.
    if (this.pixels + pixels > this.mostPixels) {
      this.trim(this.mostPixels * 0.75 - pixels, this.frameStarts[0]);
    }
    this.kept.set(key, { picture, used: ++this.uses });
    this.pixels += pixels;
    return picture;
  }

  /** @param {number} mostPixels @param {number} lastUse Any that was used after it stays. */
  trim(mostPixels, lastUse = Infinity) {
    for (const [key, { used }] of [...this.kept].sort((a, b) => a[1].used - b[1].used)) {
      if (this.pixels > mostPixels && used <= lastUse) this.drop(key);
    }
  }

  /** @param {string | number} key */
  drop(key) {
    const picture = /** @type {Picture} */ (this.get(key));
    this.kept.delete(key);
    this.pixels -= picture.width * picture.height;
    // Safari counts the pixels against its limit until they are collected, unless let go.
    if ("close" in picture) picture.close();
    else picture.width = 0;
  }
}
