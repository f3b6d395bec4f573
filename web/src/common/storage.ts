// A browser may deny a page its storage, or have no room left, and says so by throwing.

class Store {
  constructor(private readonly area: "localStorage" | "sessionStorage") {}

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(window[this.area]);
    } catch {
      return undefined;
    }
  }

  keys(): string[] {
    return this.attempt((storage) => Object.keys(storage)) ?? [];
  }

  get(key: string): string | undefined {
    return this.attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Returns whether it was stored. */
  set(key: string, text: string): boolean {
    this.attempt((storage) => storage.setItem(key, text));
    return this.get(key) === text;
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(key));
  }
}

/** What all the site's tabs share, and what is this tab's alone. */
export const [inBrowser, inTab] = [new Store("localStorage"), new Store("sessionStorage")];
