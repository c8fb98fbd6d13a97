interface LoadingScreen {
  hasFailed: boolean;
  progress(share: number): void;
  hide(): void;
  fail(message: string, exportSave?: () => void): void;
}

interface Window {
  loadingScreen: LoadingScreen;
  isGameStarting?: boolean;
  loadPyodide: typeof import("pyodide").loadPyodide;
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
  /** The bytes to download before the first screen, once unpacked from any transfer encoding. */
  bytes: number;
  manifest: Manifest;
  packs: Record<string, string[]>;
  constants: {
    OPS: Record<string, number>;
    ARGUMENT_COUNTS: Record<number, number>;
    COUNTED_OPS: number[];
    PARTICLE_LENGTH: number;
    NO_OUTLINE: number;
    OUTLINE_SHARE: number;
    STILLS_KEPT: number;
    MOUSE: number;
    MAX_TYPED: number;
  };
}

/** Sends one of the events in game/ui/core/host_events.py. True if the game used it. */
type Send = (kind: string, fields: object) => boolean;

/** As made by game/hosts/mirror_patch.py. A string is the id of an unchanged node. */
type MirrorPatch = (string | MirrorNode)[];

interface MirrorNode {
  id: string;
  key: string;
  role: string;
  name: string;
  value: string;
  states: [string, string][];
  box: number[];
  children: MirrorPatch;
}

declare module "*.py" {
  const source: string;
  export default source;
}
