// Puts a recorded first screen into the player's language, before Python is there to do it.
import { commandsIn } from "./draw-list.js";
import { site } from "./site.js";

const { OPS, ARGUMENT_COUNTS } = site.constants;
// Places in the head of a .mo file.
const [COUNT, SOURCES, TRANSLATIONS] = [8, 12, 16];

/**
 * What is not in the catalogue as it stands is left blank, and comes in with the game.
 * @param {ArrayBuffer} catalogue A .mo file.
 */
export function translator(catalogue) {
  const [view, decoder] = [new DataView(catalogue), new TextDecoder()];
  /** @param {number} at */
  const numberAt = (at) => view.getUint32(at, true);
  /** @param {number} table @param {number} row */
  const textAt = (table, row) => {
    const entry = numberAt(table) + 8 * row;
    return decoder.decode(new Uint8Array(catalogue, numberAt(entry + 4), numberAt(entry)));
  };
  const rows = new Map(
    Array.from({ length: numberAt(COUNT) }, (_, row) => [textAt(SOURCES, row), row]),
  );
  /** @param {string} english */
  return (english) => {
    const row = rows.get(english);
    if (row) return textAt(TRANSLATIONS, row);
    // Labels and titles are put into capitals after they are translated.
    const small = rows.get(english.replace(/\B\w/g, (letter) => letter.toLowerCase()));
    // Never empty, since layouts divide by its width.
    return small ? textAt(TRANSLATIONS, small).toUpperCase() : " ";
  };
}

/**
 * @param {import("./first-screen.js").Drawing} drawing
 * @param {(english: string) => string} translate
 */
export function reworded({ list, sheets, targets }, translate) {
  return {
    list: Float32Array.from([...rewrite(list.subarray(0, -1), translate), ...list.slice(-1)]),
    sheets,
    targets: targets.map((target) => ({ ...target, name: translate(target.name) })),
  };
}

/** @param {Float32Array} list @param {(english: string) => string} translate @returns {number[]} */
function rewrite(list, translate) {
  return commandsIn(list).flatMap(({ op, values }) => {
    const head = [...values.subarray(0, ARGUMENT_COUNTS[op] - 1)];
    const rest = values.subarray(ARGUMENT_COUNTS[op]);
    if (op === OPS.STILL || op === OPS.SOFT) {
      const inner = rewrite(rest, translate);
      return [op, ...head, inner.length, ...inner];
    }
    if (op !== OPS.TEXT) return [op, ...values];
    const letters = [...translate(String.fromCodePoint(...rest))];
    // Its room allowed for tracking the English letters, so it goes in the middle with none.
    head[0] += (head[4] * head[5] * (rest.length - 1)) / 2;
    head[4] = 0;
    return [op, ...head, letters.length, ...letters.map((one) => Number(one.codePointAt(0)))];
  });
}
