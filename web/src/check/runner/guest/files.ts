// Gives a game its own files. Only blobs that are made in this frame can be loaded by it.

import { ROOT, type Runnable } from "../protocol";

/** Styles and fonts from other sites change no verdict, so they are not missed. */
export type Kind = "image" | "style" | "other";

const SOUND = /\.(mp3|ogg|oga|wav|m4a|aac|flac|opus|weba)$/i;
const IMAGE = /\.(png|jpe?g|gif|webp|svg|bmp|avif)$/i;
const CSS_ADDRESS = /url\(\s*(["']?)(.*?)\1\s*\)|(?<=@import\s*)(["'])(.*?)\3/g;

/** A tenth of a second of silence. Sounds are never played, and decoding the real ones on every device would be slow. */
function silence(): Blob {
  const text = (word: string): number => new Uint32Array(new TextEncoder().encode(word).buffer)[0] ?? 0;
  const header = [
    text("RIFF"),
    1636,
    text("WAVE"),
    text("fmt "),
    16,
    0x10001,
    8000,
    16000,
    0x100002,
    text("data"),
    1600,
  ];
  return new Blob([new Uint32Array(header), new Uint8Array(1600)], { type: "audio/wav" });
}

/** What is shown for a picture that is not there. */
export function blankImage(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  Object.assign(canvas.getContext("2d") ?? {}, { fillStyle: "#8a94a6" });
  canvas.getContext("2d")?.fillRect(0, 0, 32, 32);
  return canvas;
}

const plain = (address: string): string =>
  decodeURIComponent(address.replace(/[?#].*/, "").replace(/(?<!:)\/+/g, "/")).toLowerCase();

export class Files {
  /** The addresses that the game asked for, and that it does not have. */
  readonly missing = new Set<string>();
  /** A game made on Windows or macOS may spell a name with other capitals. */
  private readonly byName = new Map<string, string>();
  private readonly made = new Map<string, string>();
  private readonly sheets = new Map<string, string>();
  private readonly sound = URL.createObjectURL(silence());

  constructor(
    private readonly game: Runnable,
    private readonly blank: string,
  ) {
    for (const address of game.files.keys()) this.byName.set(plain(address), address);
  }

  /** Style sheets name files too, so their text has to be at hand. */
  async readSheets(): Promise<void> {
    for (const [address, blob] of this.game.files) {
      if (blob.type === "text/css") this.sheets.set(address, await blob.text());
    }
  }

  /** Returns the address to load in place of one that the game gave, or undefined if there is no such file. */
  find(given: unknown, kind: Kind = "other", base = this.game.address): string | undefined {
    const text = String(given).trim();
    if (/^(blob:|data:|#|$)/i.test(text)) return text;
    let wanted: string;
    let beside: string;
    try {
      const { href } = new URL(text, base);
      // A server's root may have been the page's own folder.
      [wanted, beside] = [plain(href), plain(new URL(href.replace(ROOT, "./"), this.game.address).href)];
    } catch {
      return undefined;
    }
    if (SOUND.test(wanted)) return this.sound;
    const address = this.byName.get(wanted) ?? this.byName.get(beside);
    if (address) return this.blobFor(address);
    if (kind !== "style" || wanted.startsWith(ROOT)) this.missing.add(wanted.replace(ROOT, ""));
    // A game's own missing picture is missing for its players too.
    const isImage = kind === "image" || IMAGE.test(wanted);
    return isImage && (this.game.standIns || !wanted.startsWith(ROOT)) ? this.blank : undefined;
  }

  private blobFor(address: string): string {
    if (!this.made.has(address)) {
      // A sheet may import itself.
      this.made.set(address, "data:,");
      const sheet = this.sheets.get(address);
      const blob = sheet
        ? new Blob([this.inStyles(sheet, address)], { type: "text/css" })
        : this.game.files.get(address);
      this.made.set(address, URL.createObjectURL(blob as Blob));
    }
    return this.made.get(address) as string;
  }

  inStyles(css: string, base = this.game.address): string {
    return css.replace(CSS_ADDRESS, (whole, _, url, __, imported) => {
      const found = this.find(url ?? imported, "style", base) ?? "data:,";
      return found === url ? whole : `url("${found}")`;
    });
  }

  importMap(): string {
    return JSON.stringify({ imports: Object.fromEntries(this.game.modules.map((each) => [each, this.blobFor(each)])) });
  }

  /** Returns the first place in the game's files that a stack names. */
  placeIn(stack: string): { file: string; line: number } | undefined {
    const places = [...stack.matchAll(/(blob:[^\s()]+?):(\d+):\d+/g)].flatMap(([, blob, line]) => {
      const address = [...this.made].find(([, made]) => made === blob)?.[0];
      return address ? [{ file: address, line: Number(line) }] : [];
    });
    const own = places.find(({ file }) => file in this.game.sources);
    return own && { file: this.game.sources[own.file] ?? "", line: own.line };
  }
}
