import type { Contents, Download, FromWorker } from "../site/messages";
import { Database } from "./database";

/** A download that brings nothing for so many milliseconds has failed. */
const longestSilence = 30_000;

/** Downloads fetches the networks, checks them, and keeps them. */
export class Downloads {
  /** This says that the light coach can be had with no wait. */
  hasCoach = false;
  private readonly cache: Database;
  /** These have been fetched and could not be kept, or are on their way. */
  private readonly fetches = new Map<Download, Promise<ArrayBuffer>>();
  /** One question or progress bar is shown at a time. */
  private turn: Promise<unknown> = Promise.resolve();
  private answered = (_agrees: boolean) => {};

  constructor(
    private readonly site: string,
    private readonly contents: Contents,
    private readonly tell: (message: FromWorker) => void,
  ) {
    this.cache = new Database(`2048 ${new URL(site).pathname} weights`, 1, { files: {} });
  }

  answer(agrees: boolean): void {
    this.answered(agrees);
  }

  /** load gives nothing if the player would rather not download the file. */
  async load(name: string): Promise<Uint8Array | undefined> {
    const { coach, large } = this.contents;
    const group = large.find((files) => files.some((file) => file.name === name));
    const file = (group ?? coach).find((other) => other.name === name);
    if (!file) {
      throw new Error(`${name} is not on this site`);
    }
    if (group && (await this.missing([file])).length > 0 && !(await this.inTurn(() => this.offer(group)))) {
      return undefined;
    }
    return new Uint8Array((await this.kept(file)) ?? (await this.fetch(file)));
  }

  /** prefetch gets the light coach, and drops the files of earlier versions. */
  async prefetch(mayFetch: boolean): Promise<void> {
    const { coach, large } = this.contents;
    const wanted = [...coach, ...large.flat()].map(({ address }) => address);
    const stale = (await this.keys()).filter((key) => !wanted.includes(String(key)));
    await this.change((store) => stale.map((key) => store.delete(key)));
    const missing = await this.missing(coach);
    for (const file of mayFetch ? missing : []) {
      await (this.fetches.get(file) ?? (await this.kept(file)) ?? this.fetch(file));
    }
    this.hasCoach = mayFetch || missing.length === 0;
  }

  private inTurn<T>(run: () => Promise<T>): Promise<T> {
    const result = this.turn.then(run).finally(() => this.tell({ kind: "settled" }));
    this.turn = result.catch(() => {});
    return result;
  }

  private async offer(group: Download[]): Promise<boolean> {
    const files = await this.missing(group);
    const size = files.reduce((total, file) => total + file.size, 0);
    if (size === 0) {
      return true;
    }
    this.tell({ kind: "ask", size });
    if (!(await new Promise((resolve) => (this.answered = resolve)))) {
      return false;
    }
    let received = 0;
    let percent = -1;
    const progress = (bytes: number) => {
      received += bytes;
      if (Math.floor((100 * received) / size) > percent) {
        percent = Math.floor((100 * received) / size);
        this.tell({ kind: "progress", size, done: percent / 100 });
      }
    };
    progress(0);
    for (const file of files) {
      await this.fetch(file, progress);
    }
    return true;
  }

  private fetch(file: Download, progress = (_bytes: number) => {}): Promise<ArrayBuffer> {
    const fetched = this.fetches.get(file) ?? this.fetchAndKeep(file, progress);
    this.fetches.set(file, fetched);
    return fetched;
  }

  private async fetchAndKeep(file: Download, progress: (bytes: number) => void): Promise<ArrayBuffer> {
    try {
      const data = await download(new URL(file.address, this.site), file.integrity, progress);
      if (await this.change((store) => store.put(data, file.address))) {
        this.fetches.delete(file);
      }
      return data;
    } catch (error) {
      this.fetches.delete(file);
      throw error;
    }
  }

  private async missing(files: Download[]): Promise<Download[]> {
    const keys = await this.keys();
    return files.filter((file) => !keys.includes(file.address) && !this.fetches.has(file));
  }

  // Storage may be full or refused. A file is then held in memory, and fetched again on the next visit.

  private async keys(): Promise<IDBValidKey[]> {
    const request = this.cache.transact("readonly", (transaction) => transaction.objectStore("files").getAllKeys());
    return (await request.catch(() => undefined))?.result ?? [];
  }

  private async kept({ address }: Download): Promise<ArrayBuffer | undefined> {
    const request = this.cache.transact("readonly", (transaction) => transaction.objectStore("files").get(address));
    return (await request.catch(() => undefined))?.result;
  }

  private change(run: (store: IDBObjectStore) => unknown): Promise<boolean> {
    const committed = this.cache.transact("readwrite", (transaction) => run(transaction.objectStore("files")));
    return committed.then(
      () => true,
      () => false,
    );
  }
}

async function download(address: URL, integrity: string, progress: (bytes: number) => void): Promise<ArrayBuffer> {
  const silence = new AbortController();
  let watchdog = setTimeout(() => silence.abort(), longestSilence);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => silence.abort(), longestSilence);
      progress(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // The browser's own cache would only hold a second copy, or a damaged one.
  const response = await fetch(address, { cache: "no-store", signal: silence.signal });
  if (!response.ok) {
    throw new Error(`HTTP ${response.status}`);
  }
  return check(await new Response(response.body?.pipeThrough(counter)).blob(), integrity);
}

/** A fetch that checks a file reports no progress, so the check is a second one, from memory. */
async function check(file: Blob, integrity: string): Promise<ArrayBuffer> {
  const address = URL.createObjectURL(file);
  try {
    return await (await fetch(address, { integrity })).arrayBuffer();
  } catch {
    throw new Error("the file arrived damaged");
  } finally {
    URL.revokeObjectURL(address);
  }
}
