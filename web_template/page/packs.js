// Loads the code and art of a pack: see game/hosts/manifest.py.
import { downloadAs, inflate, prefetch } from "./downloads.js";

export class Packs {
  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.manifest = manifest;
    /** @type {Map<string, Blob>} Of each loaded sheet, whether or not it is decoded just now. */
    this.files = new Map();
    /** @type {Map<string, ImageBitmap>} */
    this.images = new Map();
    /** @type {Map<string, Promise<void>>} */
    this.decoding = new Map();
  }

  /** @param {string} pack */
  prefetch(pack) {
    const { code, sheets } = this.manifest;
    if (Object.hasOwn(code, pack)) for (const file of code[pack]) prefetch(file);
    if (Object.hasOwn(sheets, pack)) prefetch(sheets[pack].file);
  }

  /** @param {string[]} files */
  loadCode(...files) {
    for (const file of files) prefetch(file);
    return Promise.all(files.map((file) => downloadAs(file, inflate)));
  }

  /** @param {string} pack @returns {Promise<[string, ArrayBuffer][]>} By file. */
  async loadCodeOf(pack) {
    const files = this.manifest.code[pack] ?? [];
    return (await this.loadCode(...files)).map((bundle, number) => [files[number], bundle]);
  }

  /** @param {string} pack */
  async loadArt(pack) {
    if (!Object.hasOwn(this.manifest.sheets, pack) || this.images.has(pack)) return;
    if (!this.decoding.has(pack)) this.decoding.set(pack, this.decode(pack));
    await this.decoding.get(pack);
  }

  /**
   * A decoded sheet is thirty times the size of its file. True if any was freed.
   * @param {string[]} packs
   */
  keepArt(packs) {
    const unwanted = [...this.files.keys()].filter((pack) => !packs.includes(pack));
    for (const pack of unwanted) {
      this.putAway(pack);
      this.files.delete(pack);
    }
    return unwanted.length > 0;
  }

  /** Keeps only the sheet's file, until `loadArt` decodes it again. @param {string} pack */
  putAway(pack) {
    this.images.get(pack)?.close();
    this.images.delete(pack);
  }

  /** @param {string} pack */
  async decode(pack) {
    const { file } = this.manifest.sheets[pack];
    const kept = this.files.get(pack);
    /** @param {Blob} content */
    const keep = async (content) => {
      this.images.set(pack, await createImageBitmap(content));
      this.files.set(pack, content);
    };
    if (!kept) prefetch(file);
    try {
      await (kept ? keep(kept) : downloadAs(file, keep));
    } finally {
      this.decoding.delete(pack);
    }
  }
}
