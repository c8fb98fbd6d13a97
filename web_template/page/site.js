// What the build wrote into the page: see game/tools/site/page.py.
import { byId } from "./dom.js";

/** @type {Site} */
export const site = JSON.parse(byId("site").textContent);
