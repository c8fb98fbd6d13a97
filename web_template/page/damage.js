// Finds the parts of a canvas that differ from one frame to the next. Each tile keeps a hash of
// the commands that touch it, in order, so the tiles whose hashes change are those to repaint.

// A region costs about as much to set up as this many tiles cost to paint.
const REGION_COST = 2;
// Past this share of the tiles, one pass over the whole canvas is quicker.
const MOST_IN_PARTS = 0.8;
const PRIME = 0x01000193;

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

/** @param {number} hash @param {number} value */
function mix(hash, value) {
  const mixed = Math.imul(hash ^ value, PRIME);
  return mixed ^ (mixed >>> 15);
}

/** @param {number} seed @param {Float32Array} values @param {number} count */
export function hashOf(seed, values, count = values.length) {
  let hash = seed;
  for (let at = 0; at < count; at++) {
    float[0] = values[at];
    hash = mix(hash, bits[0]);
  }
  return hash;
}

export class Damage {
  /** All in pixels. @param {number} width @param {number} height @param {number} tile */
  constructor(width, height, tile) {
    this.tile = tile;
    this.columns = Math.ceil(width / tile);
    this.rows = Math.ceil(height / tile);
    this.hashes = new Int32Array(this.columns * this.rows);
    this.painted = this.hashes.slice();
    // Of the tiles that the last frame changed.
    this.share = 0;
  }

  /** Notes a command of this frame. @param {Box} box @param {number} hash */
  add({ left, top, right, bottom }, hash) {
    const { tile, columns, hashes } = this;
    const first = Math.max(0, Math.floor(left / tile));
    const end = Math.min(columns, Math.ceil(right / tile));
    const endRow = Math.min(this.rows, Math.ceil(bottom / tile));
    for (let row = Math.max(0, Math.floor(top / tile)); row < endRow; row++) {
      for (let at = row * columns + first; at < row * columns + end; at++) {
        hashes[at] = mix(hashes[at], hash);
      }
    }
  }

  /** Ends the frame. @returns {Box[]} The regions to repaint, which may overlap. */
  take() {
    const { tile, columns, rows } = this;
    /** @type {Box[]} */
    let regions = [];
    for (let row = 0; row < rows; row++) {
      for (const run of this.changedRuns(row)) join(regions, run);
    }
    this.share = regions.reduce((sum, region) => sum + area(region), 0) / (columns * rows);
    if (this.share > MOST_IN_PARTS) regions = [{ left: 0, top: 0, right: columns, bottom: rows }];
    [this.painted, this.hashes] = [this.hashes, this.painted.fill(0)];
    return regions.map(({ left, top, right, bottom }) => ({
      left: left * tile,
      top: top * tile,
      right: right * tile,
      bottom: bottom * tile,
    }));
  }

  /** In tiles. @param {number} row */
  changedRuns(row) {
    /** @type {Box[]} */
    const runs = [];
    for (let column = 0, at = row * this.columns; column < this.columns; column++, at++) {
      if (this.hashes[at] === this.painted[at]) continue;
      const last = runs.at(-1);
      if (last && column - last.right < REGION_COST) last.right = column + 1;
      else runs.push({ left: column, top: row, right: column + 1, bottom: row + 1 });
    }
    return runs;
  }
}

/** Grows a region to hold the run if little is wasted. @param {Box[]} regions @param {Box} run */
function join(regions, run) {
  for (const region of regions) {
    if (region.bottom < run.top) continue;
    const left = Math.min(region.left, run.left);
    const right = Math.max(region.right, run.right);
    const grown = { left, top: region.top, right, bottom: run.bottom };
    if (area(grown) - area(region) - area(run) <= REGION_COST) {
      Object.assign(region, grown);
      return;
    }
  }
  regions.push(run);
}

/** @param {Box} box */
function area({ left, top, right, bottom }) {
  return (right - left) * (bottom - top);
}

/** @param {Box} one @param {Box} other */
export function overlap(one, other) {
  return (
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom
  );
}
