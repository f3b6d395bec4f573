export interface ProgramFile {
  /** NAME-HASH.wasm.gz, or an address that ends so. The hash is the content's, so no page gets another build's. */
  name: string;
  gzipBytes: number;
  wasmBytes: number;
}

/** Told how much of a program has arrived, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A failure with a message for the reader. */
export class LoadError extends Error {
  constructor(
    message: string,
    /** Set if only a fresh copy of the page can help. */
    readonly stale = false,
  ) {
    super(message);
  }
}

const HASH = /-([0-9a-f]+)\.wasm\.gz$/;

export function addressOf(file: ProgramFile): string {
  return new URL(file.name, location.href).href;
}

export function withoutHash(name: string): string {
  return name.replace(HASH, "");
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

async function matchesName(file: ProgramFile, bytes: ArrayBuffer): Promise<boolean> {
  // An insecure page has no digests.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(HASH.exec(file.name)?.[1] ?? "");
}

/**
 * Returns the wasm in a copy of the file, or nothing if the copy is damaged. Some hosts send a .gz file as it is, and
 * then gzip's own checksum guards it. Others have the browser inflate it.
 */
export async function unpack(file: ProgramFile, copy: Blob): Promise<ArrayBuffer | undefined> {
  try {
    const packed = isGzip(new Uint8Array(await copy.slice(0, 2).arrayBuffer()));
    const body = packed ? new Response(copy.stream().pipeThrough(new DecompressionStream("gzip"))) : copy;
    const bytes = await body.arrayBuffer();
    return bytes.byteLength === file.wasmBytes && (packed || (await matchesName(file, bytes))) ? bytes : undefined;
  } catch {
    return undefined;
  }
}
