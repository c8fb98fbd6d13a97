interface LoadingScreen {
  hasFailed: boolean;
  /** The link's `lang`, until a choice in Settings takes its place. */
  linkedLanguage: string;
  setLanguage(tag: string): void;
  translate(source: string, places?: Record<string, unknown>): string;
  progress(share: number): void;
  /** Leaves only the progress bar, over the first screen. */
  shrink(isSmall: boolean): void;
  hide(): void;
  fail(message: string, exportSave?: () => void): void;
}

/** What game/tools/site/page.py writes at the head of loading-screen.js. */
declare const WORDS: Record<string, Record<string, string>>;
declare const KEYS: { language: string; profile: string };

interface Window {
  loadingScreen: LoadingScreen;
  isGameStarting?: boolean;
  loadPyodide: typeof import("pyodide").loadPyodide;
  _createPyodideModule(settings: object): Promise<Emscripten>;
}

/** The private parts of Pyodide that a snapshot needs. */
interface Emscripten {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  API: { serializeHiwireState(): object; restoreSnapshot(): object };
  _sbrk(growth: number): number;
  ___stack_low: number;
  ___heap_base: number;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_COUNT_ARGS_OFFSET: number;
  _PyEM_CountArgsPtr: number;
}

interface Navigator {
  audioSession?: { type: string };
  /** On an iPhone: whether it was opened from the home screen. */
  standalone?: boolean;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** As in game/hosts/manifest.py. */
interface Manifest {
  sheets: Record<string, { file: string; sprites: Record<string, number[]> }>;
  sounds: Record<string, Record<string, string>>;
  code: Record<string, string[]>;
  tracks: Record<string, Track>;
  faces: { family: string | null; weight: number; file: string | null }[];
  languages: Record<string, { catalogue: string; fonts: string[][]; name_fonts: string[] }>;
}

interface Track {
  file: string;
  start: number;
  end: number;
}

/** What the build writes into the page. */
interface Site {
  runtime: string;
  /** The head of Pyodide's lock file. Its list of packages is of no use here. */
  runtimeInfo: object;
  stdlib: string;
  /** The runtime's and the library's, once unpacked from any transfer encoding. */
  bytes: number;
  manifest: Manifest;
  screens: Record<string, { packs: string[]; modules: string[] }>;
  /** By link, as in game/tools/site/first_screens/catalogue.py. */
  firstScreens: Record<string, { traits: Traits; file: string; sheets: string[] }[]>;
  newPlayer: Traits;
  constants: {
    OPS: Record<string, number>;
    ARGUMENT_COUNTS: Record<number, number>;
    COUNTED_OPS: number[];
    PARTICLE_LENGTH: number;
    NO_OUTLINE: number;
    OUTLINE_SHARE: number;
    MODELLED: number;
    COATS: [boolean, number, number[], [number, number, number][]][];
    CAPITALS: number;
    MOUSE: number;
    MAX_TYPED: number;
    LINK_FIELDS: string[];
    JOURNAL_KEY: string;
    PROFILE_KEY: string;
    TRAITS_KEY: string;
  };
}

/** As in game/ui/app/traits.py. */
type Traits = Record<string, number>;

/** As in game/tools/site/first_screens/formulas.py. */
type Term = number | string | [string, ...number[]];

/** Every number in a case is the place of a term. */
interface Recording {
  terms: Term[];
  cases: {
    /** It holds if all the conditions in any one of these do. */
    when: number[][];
    list: number[];
    sheets: string[];
    targets: { key: string; role: string; name: string; box: number[] }[];
  }[];
}

/** Sends one of the events in game/ui/core/host_events.py. True if the game used it. */
type Send = (kind: string, fields: object) => boolean;

/** As made by game/hosts/mirror_patch.py. A string is the id of an unchanged node. */
type MirrorPatch = (string | MirrorNode)[];

interface MirrorNode {
  id: string;
  role: string;
  name: string;
  value: string;
  /** These three are left out when they are as they were. */
  key?: string;
  states?: [string, string][];
  box?: number[];
  children?: MirrorPatch;
}

declare module "*.py" {
  const source: string;
  export default source;
}
