import { unzipSync } from "fflate";
import { Refused } from "../../common/sandbox/refusal";
import * as words from "../../common/words";
import { holdToLimits, isClutter } from "./limits";

/** Returns a zip's files. It goes by the sizes that the zip gives before it unpacks anything, and no file gets more room than that. */
export async function unzip(zip: Blob): Promise<[string, Blob][]> {
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const isFile = (name: string): boolean => !/[/\\]$/.test(name) && !isClutter(name.replaceAll("\\", "/"));
  const sizes: number[] = [];
  try {
    unzipSync(bytes, { filter: ({ name, originalSize }) => isFile(name) && sizes.push(originalSize) < 0 });
    holdToLimits(sizes);
    const files = unzipSync(bytes, { filter: ({ name }) => isFile(name) });
    return Object.entries(files).map(([name, data]) => [name, new Blob([data as Uint8Array<ArrayBuffer>])]);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused({ message: words.sandbox.badZip });
  }
}
