// Lets the figures on a page share one download, even from a host that forbids HTTP caching. The copy is kept in the
// site's own Cache Storage, so it never passes through the page that embeds them. Insecure pages and many frames are
// denied storage and locks, so nothing here may fail for want of them.

import { withoutHash } from "./file";

const CACHE = "steplab-programs";
/** The holder of a lock may be a tab that the browser has frozen. */
const TIMEOUT_MS = 30_000;

/**
 * Waits for any other frame's download of the same address. Returns the function that ends this frame's turn, or
 * nothing if no turn was to be had.
 */
export function takeTurn(address: string): Promise<(() => void) | undefined> {
  return new Promise<() => void>((begin, refuse) => {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    navigator.locks.request(`${CACHE} ${address}`, { signal }, () => new Promise<void>(begin)).catch(refuse);
  }).catch(() => undefined);
}

export async function recall(address: string): Promise<Blob | undefined> {
  try {
    return await (await caches.match(address, { cacheName: CACHE }))?.blob();
  } catch {
    return undefined;
  }
}

/** Stores a copy, in place of any other build of the same program. */
export async function keep(address: string, copy: Blob): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    for (const old of await cache.keys()) {
      if (withoutHash(old.url) === withoutHash(address)) await cache.delete(old);
    }
    await cache.put(address, new Response(copy));
  } catch {
    // The next figure downloads it again.
  }
}
