// Replays a draw list on the canvas. The commands are laid out in game/ui/core/draw_list.py.
import { byId, css, newContext } from "./dom.js";
import { Pictures } from "./pictures.js";
import { site } from "./site.js";

const { OPS, ARGUMENT_COUNTS, COUNTED_OPS, STILLS_KEPT } = site.constants;
const { SPRITE, STAMP, FILL, STROKE, SHADOW, TEXT, CLIP, UNCLIP, STILL, SOFT, PATH } = OPS;

export class Painter {
  /**
   * @param {import("./sprites.js").Sprites} sprites
   * @param {import("./lettering.js").Lettering} lettering
   * @param {() => void} requestFrame
   */
  constructor(sprites, lettering, requestFrame) {
    this.sprites = sprites;
    this.lettering = lettering;
    this.canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
    this.context = /** @type {CanvasRenderingContext2D} */ (
      this.canvas.getContext("2d", { alpha: false })
    );
    this.stills = new Pictures(0);
    this.device = { width: 1, height: 1, density: 1 };
    this.scale = 1;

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
  }

  /**
   * Takes effect with the next frame, so that the canvas is never seen blank.
   * @param {{ width: number, height: number, density: number }} device
   */
  resize(device) {
    this.device = device;
  }

  /** @param {Float32Array} list The commands, and then the zoom. */
  paint(list) {
    const { width, height, density } = this.device;
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * density)));
    if (this.canvas.width !== across || this.canvas.height !== down) {
      Object.assign(this.canvas, { width: across, height: down });
      this.stills.trim(0);
      this.stills.mostPixels = (STILLS_KEPT + 0.75) * across * down;
    }
    this.scale = density * list[list.length - 1];
    this.replay(this.context, list, 0, list.length - 1);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Float32Array} list
   * @param {number} start @param {number} end
   */
  replay(context, list, start, end) {
    for (let at = start; at < end; ) {
      const op = list[at];
      let next = at + 1 + ARGUMENT_COUNTS[op];
      if (COUNTED_OPS.includes(op)) next += list[next - 1];
      this.run(context, list, op, at + 1, next);
      at = next;
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Float32Array} list
   * @param {number} op
   * @param {number} at Where the command's arguments start.
   * @param {number} end
   */
  run(context, list, op, at, end) {
    switch (op) {
      case SPRITE:
        this.sprite(context, list, at);
        break;
      case STAMP:
        this.stamp(context, list, at);
        break;
      case FILL:
        this.fill(context, list, at);
        break;
      case STROKE:
        context.strokeStyle = this.trace(context, list, at);
        context.lineWidth = list[at + 9] * this.scale;
        context.stroke();
        break;
      case SHADOW:
        this.shadow(context, list.subarray(at, end));
        break;
      case TEXT:
        this.text(context, list.subarray(at, end));
        break;
      case CLIP:
        this.clip(context, list.subarray(at, end));
        break;
      case UNCLIP:
        context.restore();
        break;
      case STILL:
        this.still(context, list, at);
        break;
      case SOFT:
        this.soft(context, list, at);
        break;
      case PATH:
        this.path(context, list, at);
        break;
      default:
        throw new RangeError(`unknown draw command ${op}`);
    }
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} list @param {number} at */
  sprite(context, list, at) {
    const x = list[at + 1] * this.scale;
    const y = list[at + 2] * this.scale;
    const width = Math.abs(list[at + 3]) * this.scale;
    const facing = Math.sign(list[at + 3]);
    const height = list[at + 4] * this.scale;
    const angle = list[at + 6];
    if (width < 1 || height < 1) return;
    const image = this.sprites.near(list[at], width);
    context.globalAlpha = opacity(list[at + 5]);
    if (angle || facing < 0) {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      context.setTransform(cos * facing, sin * facing, -sin, cos, x, y);
      context.drawImage(image, -width / 2, -height / 2, width, height);
      context.resetTransform();
    } else {
      // Whole pixels are quicker to draw on, and too small to notice on a dense screen.
      const snap = this.scale >= 2 ? Math.round : Number;
      const [left, top] = [snap(x - width / 2), snap(y - height / 2)];
      context.drawImage(image, left, top, snap(x + width / 2) - left, snap(y + height / 2) - top);
    }
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} list @param {number} at */
  stamp(context, list, at) {
    const width = Math.round(list[at + 3] * this.scale);
    const height = Math.round(list[at + 4] * this.scale);
    if (width < 1 || height < 1) return;
    context.globalAlpha = opacity(list[at + 5]);
    context.drawImage(
      this.sprites.sized(list[at], width, height),
      Math.round(list[at + 1] * this.scale - width / 2),
      Math.round(list[at + 2] * this.scale - height / 2),
    );
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} list @param {number} at */
  fill(context, list, at) {
    context.fillStyle = this.trace(context, list, at);
    if (list[at + 4]) {
      context.fill();
      return;
    }
    // On whole pixels a plain rectangle needs no smoothing, and two that meet leave no seam.
    const [x, y, width, height] = list.subarray(at, at + 4).map((side) => side * this.scale);
    const [left, top] = [Math.round(x), Math.round(y)];
    context.fillRect(left, top, Math.round(x + width) - left, Math.round(y + height) - top);
  }

  /**
   * Makes a rounded rectangle the current path, and returns its paint.
   * @param {CanvasRenderingContext2D} context @param {Float32Array} list @param {number} at
   */
  trace(context, list, at) {
    const y = list[at + 1] * this.scale;
    const height = list[at + 3] * this.scale;
    const radius = list[at + 4] * this.scale;
    context.globalAlpha = 1;
    context.beginPath();
    context.roundRect(list[at] * this.scale, y, list[at + 2] * this.scale, height, radius);
    const top = css(list[at + 5], list[at + 6]);
    const bottom = css(list[at + 7], list[at + 8]);
    if (top === bottom) return top;
    const gradient = context.createLinearGradient(0, y, 0, y + height);
    gradient.addColorStop(0, top);
    gradient.addColorStop(1, bottom);
    return gradient;
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} list @param {number} at */
  path(context, list, at) {
    context.save();
    Object.assign(context, { globalAlpha: 1, lineCap: "round", lineJoin: "round" });
    context.strokeStyle = css(list[at], list[at + 1]);
    context.lineWidth = list[at + 2] * this.scale;
    context.beginPath();
    for (let point = at + 4; point < at + 4 + list[at + 3]; point += 2) {
      context.lineTo(list[point] * this.scale, list[point + 1] * this.scale);
    }
    context.stroke();
    context.restore();
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} command */
  shadow(context, command) {
    const [x, y, width, height, radius, , , blur] = command.map((value) => value * this.scale);
    // The shape itself is drawn off the canvas, and only its shadow is thrown back on.
    const away = x + width + 2 * blur;
    context.save();
    Object.assign(context, { globalAlpha: 1, fillStyle: "#000", shadowOffsetX: away });
    Object.assign(context, { shadowBlur: blur, shadowColor: css(command[5], command[6]) });
    context.beginPath();
    context.roundRect(x - away, y, width, height, radius);
    context.fill();
    context.restore();
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} list @param {number} at */
  soft(context, list, at) {
    const { scale, canvas } = this;
    // One pixel to a layout pixel. Rounded down, so that the picture is painted to its very edge.
    const [width, height] = [canvas.width, canvas.height].map(
      (side) => Math.floor(side / scale) || 1,
    );
    const small = newContext(width, height, false);
    this.scale = 1;
    this.replay(small, list, at + 1, at + 1 + list[at]);
    this.scale = scale;
    context.globalAlpha = 1;
    context.drawImage(small.canvas, 0, 0, canvas.width, canvas.height);
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} command */
  text(context, command) {
    const [x, baseline, face, size, tracking, swell, colour, outline, alpha] = command;
    const text = String.fromCodePoint(...command.subarray(10));
    const { scale } = this;
    const line = { text, face, size: size * scale, tracking: tracking * scale, colour, outline };
    context.globalAlpha = opacity(alpha);
    this.lettering.draw(context, line, x * scale, baseline * scale, swell);
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} command */
  clip(context, command) {
    // On whole pixels, a clip needs no mask.
    const [x, y, width, height] = command.map((value) => Math.round(value * this.scale));
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }

  /** @param {CanvasRenderingContext2D} context @param {Float32Array} list @param {number} at */
  still(context, list, at) {
    let picture = this.stills.get(list[at]);
    if (!picture) {
      const fresh = newContext(this.canvas.width, this.canvas.height, false);
      this.replay(fresh, list, at + 3, at + 3 + list[at + 2]);
      picture = this.stills.keep(list[at], fresh.canvas);
    }
    // A later still was this scene frozen under a dialog, which has now closed.
    for (const serial of this.stills.kept.keys())
      if (Number(serial) > list[at]) this.stills.drop(serial);
    context.globalAlpha = 1;
    context.drawImage(picture, Math.round(list[at + 1] * this.scale), 0);
  }
}

/** A canvas ignores an alpha outside 0..1 and keeps the last one. @param {number} alpha */
function opacity(alpha) {
  return Math.min(1, Math.max(0, alpha));
}
