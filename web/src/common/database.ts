/** Makes a request of the one store in one of the browser's databases, and resolves once that is written. */
export function inDatabase<T>(name: string, use: (files: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("files", "readwrite");
        transaction.onabort = () => reject(transaction.error);
        const request = use(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request.result);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}
