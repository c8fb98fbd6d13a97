// Reads a draw list. Its commands are laid out in game/ui/core/draw_list.py.
import { site } from "./site.js";

const { OPS, ARGUMENT_COUNTS, COUNTED_OPS, PARTICLE_LENGTH } = site.constants;

/** @typedef {{ op: number, values: Float32Array }} Command */

/**
 * Particles come out as the sprites and stamps that they are at this moment.
 * @param {Float32Array} list
 */
export function commandsIn(list) {
  /** @type {Command[]} */
  const commands = [];
  for (let at = 0; at < list.length; ) {
    const op = list[at];
    if (!(op in ARGUMENT_COUNTS)) throw new RangeError(`unknown draw command ${op}`);
    let next = at + 1 + ARGUMENT_COUNTS[op];
    if (COUNTED_OPS.includes(op)) next += list[next - 1];
    const values = list.subarray(at + 1, next);
    if (op === OPS.PARTICLES) addParticles(commands, values);
    else commands.push({ op, values });
    at = next;
  }
  return commands;
}

/** Not counting those in stills. @param {Command[]} commands @returns {number[]} */
export function spritesIn(commands) {
  const ids = [];
  for (const { op, values } of commands) {
    if (op === OPS.SPRITE || op === OPS.STAMP) ids.push(values[0]);
    else if (op === OPS.SOFT) ids.push(...spritesIn(commandsIn(values.subarray(1))));
  }
  return ids;
}

/** @param {Command[]} commands @param {Float32Array} list */
function addParticles(commands, list) {
  const [time, left, top, scale, opacity] = list;
  // One buffer for them all: one each would keep the garbage collector busy.
  const all = new Float32Array(list.length);
  for (let at = ARGUMENT_COUNTS[OPS.PARTICLES]; at < list.length; at += PARTICLE_LENGTH) {
    const t = (time - list[at + 2]) / list[at + 3];
    if (t < 0 || t >= 1) continue;
    const values = all.subarray(at, at + ARGUMENT_COUNTS[OPS.SPRITE]);
    values[0] = list[at + 1];
    values[1] = cubic(list, at + 4, t) * scale + left;
    values[2] = cubic(list, at + 8, t) * scale + top;
    values[3] = values[4] = cubic(list, at + 12, t) * scale;
    values[5] = cubic(list, at + 16, t) * opacity;
    values[6] = cubic(list, at + 20, t);
    commands.push({ op: list[at], values });
  }
}

/** @param {Float32Array} list @param {number} at That of its four factors. @param {number} t */
function cubic(list, at, t) {
  return list[at] + t * (list[at + 1] + t * (list[at + 2] + t * list[at + 3]));
}
