// Copies of each sprite at the sizes it is drawn at.
import { makePicture, Pictures } from "./pictures.js";

const CACHE_PIXELS = 2_500_000;
const MAX_SIDE = 2 ** 14;

export class Sprites {
  /** @param {import("./packs.js").Packs} packs */
  constructor({ manifest, images }) {
    this.images = images;
    this.boxes = Object.entries(manifest.sheets).flatMap(([sheet, { sprites }]) =>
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
    const key = (id * MAX_SIDE + width) * MAX_SIDE + height;
    return this.copies.get(key) ?? this.copies.keep(key, this.resize(id, width, height));
  }

  /**
   * Draws at any size, from the smallest halving that is still large enough: shrinking further
   * in one go would shimmer.
   * @param {CanvasRenderingContext2D} context
   * @param {number} id @param {number} x @param {number} y
   * @param {number} width @param {number} height
   */
  draw(context, id, x, y, width, height) {
    const box = this.boxes[id];
    const halvings = Math.min(3, Math.floor(Math.log2(box.width / width)));
    if (halvings > 0) {
      const smaller = this.sized(id, box.width >> halvings, box.height >> halvings);
      context.drawImage(smaller, x, y, width, height);
    } else {
      const sheet = /** @type {ImageBitmap} */ (this.images.get(box.sheet));
      context.drawImage(sheet, box.x, box.y, box.width, box.height, x, y, width, height);
    }
  }

  /** @param {number} id @param {number} width @param {number} height */
  resize(id, width, height) {
    const box = this.boxes[id];
    const sheet = /** @type {ImageBitmap} */ (this.images.get(box.sheet));
    // Browsers shrink well only by up to a half, so come down in steps.
    const halvings = Math.ceil(Math.log2(box.width / (width + 1))) - 1;
    const larger = halvings > 0 && this.sized(id, box.width >> halvings, box.height >> halvings);
    return makePicture(width, height, (context) => {
      if (larger) context.drawImage(larger, 0, 0, width, height);
      else context.drawImage(sheet, box.x, box.y, box.width, box.height, 0, 0, width, height);
    });
  }
}
