// Copies of each sprite at the sizes it is drawn at.
import { makePicture, Pictures } from "./pictures.js";

const CACHE_PIXELS = 4_000_000;
const MAX_SIDE = 2 ** 14;
// A sheet is scenery if stills were painted from this much of it.
const SCENERY_SHARE = 0.5;

/** @typedef {[CanvasImageSource, number, number, number, number]} Part A picture, and a box in it. */

export class Sprites {
  /** @param {import("./packs.js").Packs} packs */
  constructor(packs) {
    this.packs = packs;
    this.boxes = Object.entries(packs.manifest.sheets).flatMap(([sheet, { sprites }]) =>
      Object.values(sprites).map(([x, y, width, height]) => ({ sheet, x, y, width, height })),
    );
    this.copies = new Pictures(CACHE_PIXELS);
  }

  /**
   * A copy of exactly this size, which can be drawn with no scaling at all.
   * @param {number} id @param {number} width @param {number} height
   * @returns {import("./pictures.js").Picture}
   */
  sized(id, width, height) {
    const key = keyOf(id, width, height);
    return this.copies.get(key) ?? this.copies.keep(key, this.resize(id, width, height));
  }

  /**
   * The smallest halving that is still large enough. Shrinking further in one go would shimmer.
   * @param {number} id @param {number} width @returns {Part}
   */
  near(id, width) {
    const box = this.boxes[id];
    const halvings = Math.min(3, Math.floor(Math.log2(box.width / width)));
    if (halvings < 1) return this.original(id);
    const copy = this.sized(id, box.width >> halvings, box.height >> halvings);
    return [copy, 0, 0, copy.width, copy.height];
  }

  /** @param {number} id @returns {Part} */
  original(id) {
    const { sheet, x, y, width, height } = this.boxes[id];
    const image = this.packs.images.get(sheet);
    if (image) return [image, x, y, width, height];
    const cutOut = this.copies.get(keyOf(id, width, height));
    return [/** @type {CanvasImageSource} */ (cutOut), 0, 0, width, height];
  }

  /**
   * Puts away each sheet that is mostly scenery, and copies out of it what is still being drawn.
   * @param {Set<number>} scenery The sprites that stills were painted from. @param {number[]} drawn
   */
  putAway(scenery, drawn) {
    const boxes = [...scenery].map((id) => this.boxes[id]);
    for (const [sheet, image] of [...this.packs.images]) {
      const own = boxes.filter((box) => box.sheet === sheet);
      const pixels = own.reduce((sum, { width, height }) => sum + width * height, 0);
      if (pixels < SCENERY_SHARE * image.width * image.height) continue;
      for (const id of drawn) {
        const box = this.boxes[id];
        if (box.sheet === sheet) this.sized(id, box.width, box.height);
      }
      this.packs.putAway(sheet);
    }
  }

  /** The sheets that these sprites need, and that have been put away. @param {number[]} ids */
  awayFor(ids) {
    const missing = ids.filter((id) => !this.original(id)[0]).map((id) => this.boxes[id].sheet);
    return new Set(missing.filter((sheet) => this.packs.files.has(sheet)));
  }

  /** @param {number} id @param {number} width @param {number} height */
  resize(id, width, height) {
    const box = this.boxes[id];
    // Browsers shrink well only by up to a half, so come down in steps.
    const halvings = Math.ceil(Math.log2(box.width / (width + 1))) - 1;
    const larger = halvings > 0 && this.sized(id, box.width >> halvings, box.height >> halvings);
    return makePicture(width, height, (context) => {
      if (larger) context.drawImage(larger, 0, 0, width, height);
      else context.drawImage(...this.original(id), 0, 0, width, height);
    });
  }
}

/** @param {number} id @param {number} width @param {number} height */
function keyOf(id, width, height) {
  return (id * MAX_SIDE + width) * MAX_SIDE + height;
}
