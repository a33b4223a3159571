// One IndexedDB database. A browser may close the connection at any time, so it is opened again.

export class Database {
  private connection?: Promise<IDBDatabase>;

  /** `stores` gives each store's key path, or null if its keys are given with its values. */
  constructor(
    private readonly name: string,
    private readonly stores: Record<string, string | null>,
  ) {}

  /** Gives the result of the request that `work` returns, once all of its requests are done. */
  async transact<Result>(work: (transaction: IDBTransaction) => IDBRequest<Result>) {
    try {
      return await this.attempt(work);
    } catch {
      this.connection?.then((database) => database.close()).catch(() => {});
      this.connection = undefined;
      return this.attempt(work);
    }
  }

  private async attempt<Result>(work: (transaction: IDBTransaction) => IDBRequest<Result>) {
    this.connection ??= this.open();
    const transaction = (await this.connection).transaction(Object.keys(this.stores), 'readwrite');
    const request = work(transaction);
    transaction.commit();
    return new Promise<Result>((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  private open() {
    return new Promise<IDBDatabase>((resolve, reject) => {
      const request = indexedDB.open(this.name);
      request.onupgradeneeded = () => {
        for (const [store, keyPath] of Object.entries(this.stores)) {
          request.result.createObjectStore(store, { keyPath });
        }
      };
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
      request.onerror = () => reject(request.error);
    });
  }
}
