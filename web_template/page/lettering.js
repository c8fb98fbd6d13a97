// Fonts: loading them, measuring with them and drawing with them.
import { css, newContext } from "./dom.js";
import { downloadAs } from "./downloads.js";
import { model } from "./modelling.js";
import { makePicture, Pictures } from "./pictures.js";
import { site } from "./site.js";

const SYSTEM_FAMILIES = '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Arial';
const { NO_OUTLINE: NO_INK, OUTLINE_SHARE } = site.constants;
// Widths are taken at one large size, where hinting does not distort them.
const MEASURING_SIZE = 100;
const CACHE_PIXELS = 1_800_000;
// Larger modelled letters are enlarged from these, since each costs as much as a hundred labels.
const LARGEST_MODELLED = 112;
const FIGURE = /^[\d+,.\u00a0\u202f]+$/;
// Beyond Latin-1 and punctuation, marks may be stacked high above a letter or hang far below it.
const TALL = /[\u0100-\u1fff\u3000-\uffff]/;

/**
 * @typedef {object} Line In device pixels.
 * @property {string} text
 * @property {number} face
 * @property {boolean} isModelled
 * @property {number} size
 * @property {number} tracking
 * @property {number} colour NO_INK leaves only the outline.
 * @property {number} outline
 */

export class Lettering {
  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.faces = manifest.faces;
    /** @type {CanvasRenderingContext2D} */
    this.ruler = newContext(1, 1);
    this.pictures = new Pictures(CACHE_PIXELS);
    /** @type {Map<string, number>} By face and digit, as shares of the size. */
    this.advances = new Map();
    /** @type {string[][]} By face, the families for the letters that its own lacks. */
    this.extra = [];
    /** @type {Set<string>} */
    this.extraFiles = new Set();
    // Finding the system's font is slow, and the page has nothing else to do while it downloads.
    for (const [face, { family }] of this.faces.entries()) if (!family) this.advance("0", face);
  }

  load() {
    const loads = this.faces.map(async ({ family, weight, file }) => {
      if (family && file) await loadFont(file, family, String(weight));
    });
    return Promise.all(loads);
  }

  /** Each stands for every weight, or the browser would smear it bolder. @param {string[]} files */
  loadExtra(files) {
    const loads = [...new Set(files)].map(async (file) => {
      if (!this.extraFiles.has(file)) await loadFont(file, familyOf(file), "1 1000");
      this.extraFiles.add(file);
    });
    return Promise.all(loads);
  }

  /** @param {(face: number) => string[]} filesOf */
  useExtra(filesOf) {
    this.extra = this.faces.map((_, face) => filesOf(face).map(familyOf));
  }

  /** @param {string} text @param {number} face @param {number} size */
  measure(text, face, size) {
    if (!FIGURE.test(text)) return this.ruled(text, face) * size;
    return [...text].reduce((width, digit) => width + this.advance(digit, face) * size, 0);
  }

  /** No less than its ink covers. @param {Line} line */
  width(line) {
    const { text, face, size, tracking } = line;
    if (line.isModelled) {
      const kept = capped(line);
      return (this.picture(kept).width * size) / kept.size;
    }
    if (!FIGURE.test(text)) return this.picture(line).width;
    return this.measure(text, face, size) + tracking * text.length;
  }

  /** @param {string} text @param {number} face */
  ruled(text, face) {
    this.ruler.font = this.font(face, MEASURING_SIZE);
    return this.ruler.measureText(text).width / MEASURING_SIZE;
  }

  /** @param {string} digit @param {number} face */
  advance(digit, face) {
    const share = this.advances.get(face + digit) ?? this.ruled(digit, face);
    this.advances.set(face + digit, share);
    return share;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Line} line
   * @param {number} x @param {number} baseline @param {number} scale
   */
  draw(context, line, x, baseline, scale) {
    if (line.isModelled || !FIGURE.test(line.text)) {
      const kept = capped(line);
      this.place(context, kept, x, baseline, scale * (line.size / kept.size));
      return;
    }
    // A figure changes with every frame but its digits do not. All outlines go under all fills.
    const fill = { ...line, outline: NO_INK };
    for (const pass of line.outline === NO_INK ? [fill] : [{ ...line, colour: NO_INK }, fill]) {
      let left = x;
      for (const text of line.text) {
        this.place(context, { ...pass, text }, left, baseline, scale);
        left += (this.advance(text, line.face) * line.size + line.tracking) * scale;
      }
    }
  }

  /**
   * Text always goes by a picture: setting a font and shaping a line cost more than a frame has.
   * @param {CanvasRenderingContext2D} context
   * @param {Line} line
   * @param {number} x @param {number} baseline @param {number} scale
   */
  place(context, line, x, baseline, scale) {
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
    // Measured at its own size, because hinting can make small text wider than its share.
    this.ruler.font = this.font(line.face, line.size);
    const width = this.ruler.measureText(line.text).width + line.tracking * line.text.length;
    const below = line.size * ((line.isModelled ? 0.62 : 0.4) + headroom(line.text));
    const [across, down] = [Math.ceil(width + 2 * left), Math.ceil(top + below)];
    const picture = makePicture(across, down, (context) => this.write(context, line, left, top));
    return this.pictures.keep(key, picture);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Line} line
   * @param {number} x @param {number} baseline
   */
  write(context, line, x, baseline) {
    const { text, face, size, tracking, colour, outline } = line;
    context.font = this.font(face, size);
    if (line.isModelled) {
      model(context, line, x, baseline);
      return;
    }
    // An older browser cannot space letters, so there the line keeps to the middle of its room.
    const canTrack = "letterSpacing" in context;
    const start = canTrack ? x : x + (tracking * (text.length - 1)) / 2;
    if (canTrack && tracking) context.letterSpacing = `${tracking}px`;
    if (outline !== NO_INK) {
      context.lineJoin = "round";
      context.lineWidth = 2 * OUTLINE_SHARE * size;
      context.strokeStyle = css(outline);
      context.strokeText(text, start, baseline);
    }
    if (colour === NO_INK) return;
    context.fillStyle = css(colour);
    context.fillText(text, start, baseline);
  }

  /** @param {number} face @param {number} size */
  font(face, size) {
    const { family, weight } = this.faces[face];
    const extra = this.extra[face] ?? [];
    const families = family
      ? [`"${family}"`, ...extra, SYSTEM_FAMILIES]
      : [SYSTEM_FAMILIES, ...extra];
    return `${weight} ${size}px ${families}, sans-serif`;
  }
}

/** @param {string} file @param {string} family @param {string} weight */
async function loadFont(file, family, weight) {
  /** @param {Blob} content */
  const decode = async (content) =>
    new FontFace(family, await content.arrayBuffer(), { weight }).load();
  document.fonts.add(await downloadAs(file, decode));
}

/** @param {string} file */
function familyOf(file) {
  return file.replaceAll(".", "-");
}

/** @param {Line} line */
function capped(line) {
  return line.isModelled ? { ...line, size: Math.min(line.size, LARGEST_MODELLED) } : line;
}

/** Where the baseline starts in a line's picture. @param {Line} line */
function origin({ text, size, isModelled }) {
  return [Math.ceil(size * 0.25), Math.ceil(size * ((isModelled ? 1.2 : 1.05) + headroom(text)))];
}

/** What a line needs both above and below, as a share of its size. @param {string} text */
export function headroom(text) {
  return TALL.test(text) ? 0.3 : 0;
}
