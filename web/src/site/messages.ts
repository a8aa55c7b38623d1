// These pass between the site's page and its worker. The Go command dev/site writes the Contents into the page.

export interface Download {
  /** The name that the core knows it by. */
  name: string;
  address: string;
  size: number;
  integrity: string;
}

export interface Contents {
  worker: string;
  core: string;
  /** The light coach's files are fetched without a question. */
  coach: Download[];
  /** Each of the other groups is fetched whole, once the player has agreed. */
  large: Download[][];
  /** The page's own words, by language. It needs some of them before there is a core. */
  words: Record<string, Record<string, string>>;
}

export type ToWorker =
  | { kind: "start"; contents: Contents; site: string; languages: readonly string[]; mayPrefetch: boolean }
  | { kind: "act"; message: string }
  | { kind: "answer"; agrees: boolean };

export type FromWorker =
  | { kind: "frame"; frame: string; isStored: boolean }
  | { kind: "ask"; size: number }
  | { kind: "progress"; size: number; done: number }
  | { kind: "settled" }
  /** Another tab has stored something, so this one's games are out of date. */
  | { kind: "overtaken" }
  | { kind: "failed"; cause: string };
