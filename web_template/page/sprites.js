// Copies of each sprite at the sizes it is drawn at.
import { makePicture, Pictures } from "./pictures.js";

const CACHE_PIXELS = 4_000_000;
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
   * The smallest halving that is still large enough. Shrinking further in one go would shimmer.
   * @param {number} id @param {number} width
   * @returns {[CanvasImageSource, number, number, number, number]} A picture, and the part to draw.
   */
  near(id, width) {
    const box = this.boxes[id];
    const halvings = Math.min(3, Math.floor(Math.log2(box.width / width)));
    if (halvings < 1) return [this.sheetOf(id), box.x, box.y, box.width, box.height];
    const copy = this.sized(id, box.width >> halvings, box.height >> halvings);
    return [copy, 0, 0, copy.width, copy.height];
  }

  /** @param {number} id */
  sheetOf(id) {
    return /** @type {ImageBitmap} */ (this.images.get(this.boxes[id].sheet));
  }

  /** @param {number} id @param {number} width @param {number} height */
  resize(id, width, height) {
    const box = this.boxes[id];
    const sheet = this.sheetOf(id);
    // Browsers shrink well only by up to a half, so come down in steps.
    const halvings = Math.ceil(Math.log2(box.width / (width + 1))) - 1;
    const larger = halvings > 0 && this.sized(id, box.width >> halvings, box.height >> halvings);
    return makePicture(width, height, (context) => {
      if (larger) context.drawImage(larger, 0, 0, width, height);
      else context.drawImage(sheet, box.x, box.y, box.width, box.height, 0, 0, width, height);
    });
  }
}
