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

/** @param {Command[]} commands @param {Float32Array} list */
function addParticles(commands, list) {
  const [time, left, top, scale, opacity] = list;
  for (let at = ARGUMENT_COUNTS[OPS.PARTICLES]; at < list.length; at += PARTICLE_LENGTH) {
    const t = (time - list[at + 2]) / list[at + 3];
    if (t < 0 || t >= 1) continue;
    const [x, y, size, alpha, angle] = [4, 8, 12, 16, 20].map((cubic) => {
      const first = at + cubic;
      return list[first] + t * (list[first + 1] + t * (list[first + 2] + t * list[first + 3]));
    });
    const place = [x * scale + left, y * scale + top, size * scale, size * scale];
    commands.push({
      op: list[at],
      values: Float32Array.of(list[at + 1], ...place, alpha * opacity, angle),
    });
  }
}
