// Works out the formulas of game/tools/site/first_screens/formulas.py, exactly as Python would.

/** @type {Record<string, (a: number, b: number) => number>} By NumPy's names. */
const FUNCTIONS = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  floor_divide: (a, b) => Math.floor(a / b),
  remainder: (a, b) => a - b * Math.floor(a / b),
  power: Math.pow,
  minimum: Math.min,
  maximum: Math.max,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  // A half goes to the even number.
  rint: (a) => (Math.abs(a % 1) === 0.5 ? 2 * Math.round(a / 2) : Math.round(a)),
  equal: (a, b) => Number(a === b),
  less: (a, b) => Number(a < b),
  less_equal: (a, b) => Number(a <= b),
};

/**
 * The drawing for these inputs, if the recording has a case that holds for them.
 * @param {Recording} recording
 * @param {(name: string) => number} input
 */
export function evaluate({ terms, cases }, input) {
  /** @type {number[]} */
  const values = new Array(terms.length);

  /** @param {number} place @returns {number} */
  function value(place) {
    const term = terms[place];
    if (typeof term === "number") return term;
    if (typeof term === "string") values[place] ??= input(term);
    else values[place] ??= FUNCTIONS[term[0]](value(term[1]), value(term[2] ?? term[1]));
    return values[place];
  }

  const found = cases.find(({ when }) => when.some((conditions) => conditions.every(value)));
  return (
    found && {
      list: Float32Array.from(found.list, value),
      sheets: found.sheets,
      targets: found.targets.map((target) => ({ ...target, box: target.box.map(value) })),
    }
  );
}
