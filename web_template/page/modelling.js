// Paints modelled lettering, by the recipe in game/ui/core/modelling.py.
import { site } from "./site.js";

const { COATS, CAPITALS } = site.constants;

/**
 * @param {CanvasRenderingContext2D} context Its font is set.
 * @param {import("./lettering.js").Line} line
 * @param {number} x @param {number} baseline
 */
export function model(context, { text, size, colour, outline }, x, baseline) {
  context.lineJoin = "round";
  for (const [isOutline, reach, drops, stops] of COATS) {
    const paint = context.createLinearGradient(0, baseline - CAPITALS * size, 0, baseline);
    for (const [place, power, gain] of stops) {
      paint.addColorStop(place, shade(isOutline ? outline : colour, power, gain));
    }
    // A plain colour is much quicker to paint with.
    const [[, power, gain]] = stops;
    const style = stops.length > 1 ? paint : shade(isOutline ? outline : colour, power, gain);
    Object.assign(context, { fillStyle: style, strokeStyle: style, lineWidth: 2 * reach * size });
    for (const drop of drops) {
      if (reach) context.strokeText(text, x, baseline + drop * size);
      // A wide stroke covers the letters too.
      if (reach < 0.1) context.fillText(text, x, baseline + drop * size);
    }
  }
}

/** @param {number} colour @param {number} power @param {number} gain */
function shade(colour, power, gain) {
  const channels = [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);
  return `rgb(${channels.map((channel) => Math.round(255 * gain * channel ** power))})`;
}
