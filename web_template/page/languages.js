// Loads and shows a language. Python decides which: see game/ui/core/languages.py.
import { downloadAs, inflate } from "./downloads.js";

export class Languages {
  /** @param {Manifest} manifest @param {import("./lettering.js").Lettering} lettering */
  constructor(manifest, lettering) {
    this.all = manifest.languages;
    this.lettering = lettering;
    /** @type {Map<string, ArrayBuffer>} The .mo files of those whose fonts are in too. */
    this.catalogues = new Map();
    // The loading screen's guess, fetched beside the runtime. Without it the game is in English.
    const tag = document.documentElement.lang;
    /** @type {Promise<unknown>} */
    this.first = tag in this.all ? this.load(tag).catch(() => {}) : Promise.resolve();
    this.first.then(() => this.useFonts(tag));
  }

  /** @param {string} tag */
  async load(tag) {
    if (this.catalogues.has(tag)) return;
    const { catalogue, fonts } = this.all[tag];
    const loading = this.lettering.loadExtra(fonts.flat());
    this.catalogues.set(tag, (await Promise.all([downloadAs(catalogue, inflate), loading]))[0]);
  }

  loadNameFonts() {
    return this.lettering.loadExtra(Object.values(this.all).flatMap((one) => one.name_fonts));
  }

  /** @param {string} tag */
  show(tag) {
    window.loadingScreen.setLanguage(tag);
    this.useFonts(tag);
  }

  /** @param {string} tag */
  useFonts(tag) {
    const names = Object.values(this.all).flatMap((one) => one.name_fonts);
    this.lettering.useExtra((face) => [...(this.all[tag]?.fonts[face] ?? []), ...names]);
  }
}
