/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} [alpha]
 */
export function newContext(width, height, alpha = true) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
}

/**
 * @param {number} colour 0xRRGGBB
 * @param {number} [alpha]
 */
export function css(colour, alpha = 1) {
  return `rgba(${colour >> 16},${(colour >> 8) & 255},${colour & 255},${alpha.toFixed(3)})`;
}
