/** What game/tools/site/worker.py writes at the head of the service worker. Files have digests. */
declare const BUILD: {
  id: string;
  files: Record<string, string>;
  music: Record<string, string>;
  languages: Record<string, Record<string, string>>;
};
