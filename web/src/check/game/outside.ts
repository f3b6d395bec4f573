// Fetches the libraries that a game names at outside addresses. The page does it, on the reader's click, so the
// game's own frame never has a network.

import type { Preparer } from "../prepare/preparer";
import type { Game } from "./game";
import { holdToLimits } from "./limits";

const TIMEOUT_MS = 30_000;

async function download(address: string): Promise<Blob | undefined> {
  const options = {
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  } as const;
  // An old page may name a library with http, which a secure page may not load.
  const secure = location.protocol === "https:" ? address.replace(/^http:/, "https:") : address;
  return fetch(secure, options)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
}

/** Adds them to the game, with the parts that they import from the same hosts. It returns the addresses that failed. */
export async function loadOutside(game: Game, addresses: string[], preparer: Preparer): Promise<string[]> {
  const hosts = new Set(addresses.map((address) => new URL(address).host));
  const failed: string[] = [];
  for (let wanted = addresses; wanted.length > 0; ) {
    const blobs = await Promise.all(wanted.map(download));
    holdToLimits([...game.outside.values(), ...blobs].map((blob) => blob?.size ?? 0));
    for (const [n, address] of wanted.entries()) {
      if (blobs[n]) game.outside.set(address, blobs[n]);
      else failed.push(address);
    }
    const built = await preparer.ask("build", game).catch(() => undefined);
    wanted = (built?.wanted ?? []).filter((address) => hosts.has(new URL(address).host) && !failed.includes(address));
  }
  return failed;
}
