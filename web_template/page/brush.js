// Carries out single draw commands on a context, and knows which pixels each one touches.

import { css, newContext } from "./dom.js";
import { commandsIn } from "./draw-list.js";
import { headroom } from "./lettering.js";
import { site } from "./site.js";

const { SPRITE, STAMP, FILL, STROKE, SHADOW, TEXT, CLIP, UNCLIP, SOFT, PATH } = site.constants.OPS;
const { MODELLED } = site.constants;
// Rounding and smoothing can reach this many pixels past a shape.
const FRINGE = 2;
const EVERYWHERE = { left: 0, top: 0, right: Infinity, bottom: Infinity };

/** @typedef {import("./draw-list.js").Command} Command */

export class Brush {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} scale Its pixels to a layout pixel.
   * @param {import("./sprites.js").Sprites} sprites
   * @param {import("./lettering.js").Lettering} lettering
   * @param {number} letterScale That at which text is set, if it is then to be shrunk.
   */
  constructor(context, scale, sprites, lettering, letterScale = scale) {
    this.context = context;
    this.scale = scale;
    this.letterScale = letterScale;
    this.sprites = sprites;
    this.lettering = lettering;
  }

  /** @param {Command} command */
  run({ op, values }) {
    switch (op) {
      case SPRITE:
        return this.sprite(values);
      case STAMP:
        return this.stamp(values);
      case FILL:
        return this.fill(values);
      case STROKE:
        return this.stroke(values);
      case SHADOW:
        return this.shadow(values);
      case TEXT:
        return this.text(values);
      case CLIP:
        return this.clip(this.pixelsOf(values));
      case UNCLIP:
        return this.context.restore();
      case SOFT:
        return this.soft(values);
      case PATH:
        return this.path(values);
    }
  }

  /** @param {Command} command @returns {import("./damage.js").Box} */
  reach({ op, values }) {
    switch (op) {
      case SPRITE:
      case STAMP: {
        const turned = values[6] ? Math.hypot(values[3], values[4]) : 0;
        const [width, height] = [turned || Math.abs(values[3]), turned || values[4]];
        return this.padded(values[1] - width / 2, values[2] - height / 2, width, height, 0);
      }
      case FILL:
      case STROKE:
        return this.padded(values[0], values[1], values[2], values[3], values[9] ?? 0);
      case TEXT: {
        const [size, swell] = [values[3] * values[5], values[5]];
        const line = this.lineOf(values);
        const width = (this.lettering.width(line) * swell) / this.letterScale;
        const pad = size * ((line.isModelled ? 0.45 : 0.3) + headroom(line.text));
        return this.padded(values[0], values[1] - size * 0.8, width, size, pad);
      }
      default:
        return EVERYWHERE;
    }
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} pad */
  padded(x, y, width, height, pad) {
    const { scale } = this;
    return {
      left: (x - pad) * scale - FRINGE,
      top: (y - pad) * scale - FRINGE,
      right: (x + width + pad) * scale + FRINGE,
      bottom: (y + height + pad) * scale + FRINGE,
    };
  }

  /** On whole pixels, a rectangle needs no smoothing or mask. @param {Float32Array} values */
  pixelsOf(values) {
    const { scale } = this;
    return {
      left: Math.round(values[0] * scale),
      top: Math.round(values[1] * scale),
      right: Math.round((values[0] + values[2]) * scale),
      bottom: Math.round((values[1] + values[3]) * scale),
    };
  }

  /** Until `context.restore`. @param {import("./damage.js").Box} box */
  clip({ left, top, right, bottom }) {
    const { context } = this;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
  }

  /** @param {Float32Array} values */
  sprite(values) {
    const { context, scale } = this;
    const x = values[1] * scale;
    const y = values[2] * scale;
    const width = Math.abs(values[3]) * scale;
    const facing = Math.sign(values[3]);
    const height = values[4] * scale;
    const angle = values[6];
    if (width < 1 || height < 1) return;
    const source = this.sprites.near(values[0], width);
    context.globalAlpha = opacity(values[5]);
    if (angle || facing < 0) {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      context.setTransform(cos * facing, sin * facing, -sin, cos, x, y);
      context.drawImage(...source, -width / 2, -height / 2, width, height);
      context.resetTransform();
    } else {
      // Whole pixels are quicker to draw on, and too small to notice on a dense screen.
      const snap = scale >= 2 ? Math.round : Number;
      const [left, top] = [snap(x - width / 2), snap(y - height / 2)];
      const [right, bottom] = [snap(x + width / 2), snap(y + height / 2)];
      context.drawImage(...source, left, top, right - left, bottom - top);
    }
  }

  /** @param {Float32Array} values */
  stamp(values) {
    const { context, scale } = this;
    const width = Math.round(values[3] * scale);
    const height = Math.round(values[4] * scale);
    if (width < 1 || height < 1) return;
    context.globalAlpha = opacity(values[5]);
    context.drawImage(
      this.sprites.sized(values[0], width, height),
      Math.round(values[1] * scale - width / 2),
      Math.round(values[2] * scale - height / 2),
    );
  }

  /** @param {Float32Array} values */
  fill(values) {
    const { context } = this;
    context.fillStyle = this.paintOf(values);
    if (values[4]) {
      this.trace(values);
      context.fill();
    } else {
      const { left, top, right, bottom } = this.pixelsOf(values);
      context.fillRect(left, top, right - left, bottom - top);
    }
  }

  /** @param {Float32Array} values */
  stroke(values) {
    this.context.strokeStyle = this.paintOf(values);
    this.context.lineWidth = values[9] * this.scale;
    this.trace(values);
    this.context.stroke();
  }

  /** Makes a rounded rectangle the current path. @param {Float32Array} values */
  trace([x, y, width, height, radius]) {
    const { context, scale } = this;
    context.beginPath();
    context.roundRect(x * scale, y * scale, width * scale, height * scale, radius * scale);
  }

  /** @param {Float32Array} values */
  paintOf(values) {
    const { context, scale } = this;
    context.globalAlpha = 1;
    const top = css(values[5], values[6]);
    const bottom = css(values[7], values[8]);
    if (top === bottom) return top;
    const y = values[1] * scale;
    const gradient = context.createLinearGradient(0, y, 0, y + values[3] * scale);
    gradient.addColorStop(0, top);
    gradient.addColorStop(1, bottom);
    return gradient;
  }

  /** @param {Float32Array} values */
  path(values) {
    const { context, scale } = this;
    context.save();
    Object.assign(context, { globalAlpha: 1, lineCap: "round", lineJoin: "round" });
    context.strokeStyle = css(values[0], values[1]);
    context.lineWidth = values[2] * scale;
    context.beginPath();
    for (let point = 4; point < values.length; point += 2) {
      context.lineTo(values[point] * scale, values[point + 1] * scale);
    }
    context.stroke();
    context.restore();
  }

  /** @param {Float32Array} values */
  shadow(values) {
    const { context } = this;
    const [x, y, width, height, radius, , , blur] = values.map((value) => value * this.scale);
    // The shape itself is drawn off the canvas, and only its shadow is thrown back on.
    const away = x + width + 2 * blur;
    context.save();
    Object.assign(context, { globalAlpha: 1, fillStyle: "#000", shadowOffsetX: away });
    Object.assign(context, { shadowBlur: blur, shadowColor: css(values[5], values[6]) });
    context.beginPath();
    context.roundRect(x - away, y, width, height, radius);
    context.fill();
    context.restore();
  }

  /** @param {Float32Array} values */
  soft(values) {
    const { context, scale } = this;
    const { width, height } = context.canvas;
    // One pixel to a layout pixel. Rounded down, so that the picture is painted to its very edge.
    const small = newContext(
      Math.floor(width / scale) || 1,
      Math.floor(height / scale) || 1,
      false,
    );
    const brush = new Brush(small, 1, this.sprites, this.lettering);
    for (const command of commandsIn(values.subarray(1))) brush.run(command);
    context.globalAlpha = 1;
    context.drawImage(small.canvas, 0, 0, width, height);
  }

  /** @param {Float32Array} values */
  text(values) {
    const { context, scale } = this;
    context.globalAlpha = opacity(values[8]);
    const [line, swell] = [this.lineOf(values), values[5] * (scale / this.letterScale)];
    this.lettering.draw(context, line, values[0] * scale, values[1] * scale, swell);
  }

  /** @param {Float32Array} values */
  lineOf(values) {
    return {
      text: String.fromCodePoint(...values.subarray(10)),
      face: values[2] % MODELLED,
      isModelled: values[2] >= MODELLED,
      size: values[3] * this.letterScale,
      tracking: values[4] * this.letterScale,
      colour: values[6],
      outline: values[7],
    };
  }
}

/** A canvas ignores an alpha outside 0..1 and keeps the last one. @param {number} alpha */
function opacity(alpha) {
  return Math.min(1, Math.max(0, alpha));
}
