import { Database } from "./database";

const version = 1;

/** A piece is a part of a file, from an offset on. One at 0 replaces the file, or with no data removes it. */
export interface Piece {
  name: string;
  offset: number;
  data?: Uint8Array;
  modified?: number;
}

/**
 * Storage keeps the store's files. Each write raises a revision, and is refused unless it
 * finds the one that this tab last saw. So no tab can write over what another has done.
 */
export class Storage {
  /** This is false while some changes could not be written. */
  isCurrent = true;
  private readonly database: Database;
  private readonly tabs: BroadcastChannel;
  /** This is undefined if the files could not be read, and then nothing may be written over them. */
  private revision: number | undefined;
  private unread: unknown;
  private hasWritten = false;

  constructor(
    site: string,
    private readonly overtaken: () => void,
  ) {
    const name = `2048 ${new URL(site).pathname}`;
    this.database = new Database(name, version, { pieces: { keyPath: ["name", "offset"] }, state: {} });
    this.tabs = new BroadcastChannel(name);
    this.tabs.onmessage = ({ data }) => this.hasWritten && data > (this.revision ?? 0) && this.giveWay();
  }

  async read(): Promise<Piece[]> {
    try {
      const [revision, pieces] = await this.database.transact("readonly", (transaction) => [
        transaction.objectStore("state").get("revision"),
        transaction.objectStore("pieces").getAll(),
      ]);
      this.revision = revision?.result ?? 0;
      return pieces?.result;
    } catch (error) {
      this.unread = error;
      return [];
    }
  }

  async write(pieces: Piece[]): Promise<void> {
    try {
      await this.commit(pieces);
      this.isCurrent = true;
    } catch (error) {
      this.isCurrent = false;
      throw error;
    }
  }

  private async commit(pieces: Piece[]): Promise<void> {
    const seen = this.revision;
    if (seen === undefined) {
      throw this.unread;
    }
    let found = seen;
    const committed = this.database.transact("readwrite", (transaction) => {
      const state = transaction.objectStore("state");
      const revision = state.get("revision");
      revision.onsuccess = () => {
        found = revision.result ?? 0;
        if (found !== seen) {
          transaction.abort();
        }
      };
      state.put(seen + 1, "revision");
      putPieces(transaction.objectStore("pieces"), pieces);
    });
    await committed.catch(async (error) => {
      if (found > seen && this.giveWay()) {
        await new Promise(() => {}); // the worker is about to end, and must show nothing more
      }
      throw found === seen ? error : new Error("the storage has been changed or cleared");
    });
    this.revision = seen + 1;
    if (!this.hasWritten) {
      this.hasWritten = true;
      this.tabs.postMessage(this.revision);
    }
  }

  /** A tab that holds the only copy of some moves plays on, with its warning. */
  private giveWay(): boolean {
    if (this.isCurrent) {
      this.overtaken();
    }
    return this.isCurrent;
  }
}

function putPieces(store: IDBObjectStore, pieces: Piece[]): void {
  for (const piece of pieces) {
    if (piece.offset === 0) {
      store.delete(IDBKeyRange.bound([piece.name, 0], [piece.name, Infinity]));
    }
    if (piece.data) {
      store.put(piece);
    }
  }
}
