// Fonts: loading them, measuring with them and drawing with them.
import { css, newContext } from "./dom.js";
import { downloadAs } from "./downloads.js";
import { Pictures } from "./pictures.js";

const SYSTEM_FAMILIES = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial, sans-serif';
// As in game/ui/draw.py.
const NO_OUTLINE = -1;
const OUTLINE_SHARE = 0.11;
// Widths are taken at one large size, where hinting does not distort them.
const MEASURING_SIZE = 100;
const CACHE_PIXELS = 1_000_000;

/**
 * @typedef {object} Line In device pixels.
 * @property {string} text
 * @property {number} face
 * @property {number} size
 * @property {number} tracking
 * @property {number} colour
 * @property {number} outline
 */

export class Lettering {
  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.faces = manifest.faces;
    this.ruler = newContext(1, 1);
    this.pictures = new Pictures(CACHE_PIXELS);
  }

  /** @param {(count: number) => void} onBytes */
  load(onBytes) {
    const loads = this.faces.map(async ({ family, weight, file }) => {
      if (!family || !file) return;
      /** @param {Blob} content */
      const decode = async (content) =>
        new FontFace(family, await content.arrayBuffer(), { weight: String(weight) }).load();
      document.fonts.add(await downloadAs(file, decode, onBytes));
    });
    return Promise.all(loads);
  }

  /** @param {string} text @param {number} face @param {number} size */
  measure(text, face, size) {
    this.ruler.font = this.font(face, MEASURING_SIZE);
    return (this.ruler.measureText(text).width * size) / MEASURING_SIZE;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Line} line
   * @param {number} x @param {number} baseline @param {number} scale
   */
  draw(context, line, x, baseline, scale) {
    if (scale === 1 && line.outline === NO_OUTLINE && !line.tracking) {
      this.write(context, line, x, baseline);
      return;
    }
    // Outlines, tracking and glyphs at ever-changing sizes are slow, so those go by a picture.
    const picture = this.picture(line);
    const [left, top] = origin(line);
    const [width, height] = [picture.width * scale, picture.height * scale];
    const snap = scale === 1 ? Math.round : Number;
    context.drawImage(picture, snap(x - left * scale), snap(baseline - top * scale), width, height);
  }

  /** @param {Line} line */
  picture(line) {
    const key = Object.values(line).join();
    const kept = this.pictures.get(key);
    if (kept) return kept;
    const [left, top] = origin(line);
    const width = this.measure(line.text, line.face, line.size) + line.tracking * line.text.length;
    const context = newContext(Math.ceil(width + 2 * left), Math.ceil(top + line.size * 0.4));
    this.write(context, line, left, top);
    return this.pictures.keep(key, context.canvas);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Line} line
   * @param {number} x @param {number} baseline
   */
  write(context, { text, face, size, tracking, colour, outline }, x, baseline) {
    context.font = this.font(face, size);
    // Letter by letter, because ctx.letterSpacing is too new to rely on.
    const runs = tracking ? [...text] : [text];
    const starts = runs.map((_, count) =>
      count ? x + this.measure(runs.slice(0, count).join(""), face, size) + tracking * count : x,
    );
    if (outline !== NO_OUTLINE) {
      context.lineJoin = "round";
      context.lineWidth = 2 * OUTLINE_SHARE * size;
      context.strokeStyle = css(outline);
      for (const [n, run] of runs.entries()) context.strokeText(run, starts[n], baseline);
    }
    context.fillStyle = css(colour);
    for (const [n, run] of runs.entries()) context.fillText(run, starts[n], baseline);
  }

  /** @param {number} face @param {number} size */
  font(face, size) {
    const { family, weight } = this.faces[face];
    return `${weight} ${size}px ${family ? `"${family}", ` : ""}${SYSTEM_FAMILIES}`;
  }
}

/** Where the baseline starts in a line's picture. @param {Line} line */
function origin({ size }) {
  return [Math.ceil(size * 0.25), Math.ceil(size * 1.05)];
}
