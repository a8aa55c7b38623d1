/** Database is an IndexedDB database. It connects when it is first used, and again if the browser has hung up. */
export class Database {
  private connection: Promise<IDBDatabase> | undefined;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly stores: Record<string, IDBObjectStoreParameters>,
  ) {}

  /** transact runs some requests on all of the stores, and resolves once they have been committed. */
  async transact<T>(mode: IDBTransactionMode, run: (transaction: IDBTransaction) => T): Promise<T> {
    try {
      this.connection ??= this.connect();
      const transaction = (await this.connection).transaction(Object.keys(this.stores), mode);
      return await new Promise((resolve, reject) => {
        transaction.onabort = () => reject(transaction.error);
        try {
          const requests = run(transaction);
          transaction.oncomplete = () => resolve(requests);
        } catch (error) {
          reject(error);
          transaction.abort(); // or the earlier requests would be committed alone
        }
      });
    } catch (error) {
      this.connection?.then((database) => database.close()).catch(() => {});
      this.connection = undefined;
      throw error;
    }
  }

  private connect(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, this.version);
      request.onupgradeneeded = () => {
        for (const [name, options] of Object.entries(this.stores)) {
          request.result.createObjectStore(name, options);
        }
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }
}
