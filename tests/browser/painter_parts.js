// In place of the page's own script: its painter, with no game behind it.
import { Density } from "../../web_template/page/density.js";
import { Lettering } from "../../web_template/page/lettering.js";
import { Packs } from "../../web_template/page/packs.js";
import { Painter } from "../../web_template/page/painter.js";
import { site } from "../../web_template/page/site.js";
import { Sprites } from "../../web_template/page/sprites.js";

window.isGameStarting = true;
window.Density = Density;

const packs = new Packs(site.manifest);
const lettering = new Lettering(site.manifest);
const sprites = new Sprites(packs);

function newPainter() {
  const canvas = document.getElementById("canvas");
  canvas.replaceWith(canvas.cloneNode());
  const painter = new Painter(sprites, lettering, () => {});
  painter.resize({ width: 390, height: 844, density: 1.5 });
  return painter;
}

function pixelsOf({ context, canvas }) {
  return context.getImageData(0, 0, canvas.width, canvas.height).data;
}

/** Each frame is its draw list, and now and then another list that should look the same. */
window.compare = async (sheets, frames) => {
  await Promise.all([lettering.load(() => {}), ...sheets.map((sheet) => packs.loadArt(sheet))]);
  const [inParts, whole] = [newPainter(), newPainter()];
  const floats = (text) =>
    new Float32Array(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer);
  const [shares, wrongPixels] = [[], []];
  for (const [list, twin] of frames) {
    shares.push(inParts.paint(floats(list)));
    if (!twin) continue;
    whole.damage = undefined;
    whole.paint(floats(twin));
    const [one, other] = [inParts, whole].map(pixelsOf);
    let wrong = 0;
    // A clip changes how a curved edge is smoothed, by up to a quarter of a pixel's cover.
    for (let at = 0; at < one.length; at++) wrong += Math.abs(one[at] - other[at]) > 64;
    wrongPixels.push(wrong);
  }
  return { shares, wrongPixels };
};
