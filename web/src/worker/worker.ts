// The worker runs the core. The Go command site is its other half.

import type { FromWorker, ToWorker } from "../site/messages";
import { Downloads } from "./downloads";
import { type Piece, Storage } from "./storage";

/** Go's own wasm_exec.js is put in front of this script. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The light coach is fetched so many milliseconds after the first frame. */
const idleAfter = 2000;

function tell(message: FromWorker): void {
  postMessage(message);
}

/** CoreHost is all that the core asks of a browser. */
class CoreHost {
  readonly downloads: Downloads;
  readonly site: string;
  readonly languages: readonly string[];
  private readonly storage: Storage;
  private pieces: Piece[] = [];
  private readonly inbox: string[] = [];
  private wake = () => {};
  private hasShown = false;

  constructor(private readonly setup: Extract<ToWorker, { kind: "start" }>) {
    this.site = setup.site;
    this.languages = setup.languages;
    this.downloads = new Downloads(setup.site, setup.contents, tell);
    this.storage = new Storage(setup.site, () => tell({ kind: "overtaken" }));
  }

  async run(): Promise<void> {
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(this.fetchCore(), go.importObject);
    // The files are read last, since another tab may be playing until now.
    this.pieces = await this.storage.read();
    await go.run(instance);
  }

  /** The core is stored packed, since a host cannot be counted on to pack it or to know its type. */
  private async fetchCore(): Promise<Response> {
    const response = await fetch(new URL(this.setup.contents.core, this.site));
    if (!response.ok) {
      throw new Error(`HTTP ${response.status}`);
    }
    const unpacked = response.body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  }

  post(message: string): void {
    this.inbox.push(message);
    this.wake();
  }

  // The core calls the rest.

  get hasCoach(): boolean {
    return this.downloads.hasCoach;
  }

  takePieces(): Piece[] {
    return this.pieces.splice(0);
  }

  keep(pieces: Piece[]): Promise<void> {
    return this.storage.write(pieces);
  }

  weights(name: string): Promise<Uint8Array | undefined> {
    return this.downloads.load(name);
  }

  async nextMessage(): Promise<string | undefined> {
    if (this.inbox.length === 0) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.inbox.shift();
  }

  show(frame: string): void {
    tell({ kind: "frame", frame, isStored: this.storage.isCurrent });
    if (!this.hasShown) {
      this.hasShown = true;
      // If this fails, each file is fetched when it is needed.
      const prefetch = () => this.downloads.prefetch(this.setup.mayPrefetch).catch(() => {});
      setTimeout(prefetch, idleAfter);
      addEventListener("online", prefetch);
    }
  }
}

let coreHost: CoreHost | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "act") {
    coreHost?.post(data.message);
  } else if (data.kind === "answer") {
    coreHost?.downloads.answer(data.agrees);
  } else {
    coreHost = new CoreHost(data);
    Object.assign(globalThis, { coreHost });
    // The core never ends unless it has failed.
    coreHost.run().then(
      () => tell({ kind: "failed", cause: "panic" }),
      (error) => tell({ kind: "failed", cause: String(error) }),
    );
  }
});
