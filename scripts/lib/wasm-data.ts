// Go's linker cuts a program's data into tens of thousands of segments, to leave
// out runs of zeros. Zeros compress to nothing and the segments' addresses do
// not, so one segment makes the download 0.13 MB smaller, which is over half a second on a slow link.

const HEADER_BYTES = 8;
const DATA_SECTION = 11;
const I32_CONST = 0x41;
const END = 0x0b;

class Reader {
  at = 0;
  constructor(readonly bytes: Buffer) {}

  /** Reads a LEB128 number that is not negative. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  take(length: number): Buffer {
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  expect(...bytes: number[]): void {
    if (!this.take(bytes.length).equals(Buffer.from(bytes))) throw new Error("unexpected kind of wasm data segment");
  }
}

/** Writes five bytes of LEB128, which read the same signed or unsigned. */
function number(value: number): Buffer {
  return Buffer.from([0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 127) | (shift < 28 ? 128 : 0)));
}

function oneSegment(section: Reader): Buffer {
  const segments = Array.from({ length: section.number() }, () => {
    section.expect(0, I32_CONST);
    const address = section.number();
    section.expect(END);
    return { address, bytes: section.take(section.number()) };
  });
  const start = segments.reduce((least, s) => Math.min(least, s.address), Infinity);
  const end = segments.reduce((most, s) => Math.max(most, s.address + s.bytes.length), 0);
  const memory = Buffer.alloc(end - start);
  for (const { address, bytes } of segments) bytes.copy(memory, address - start);
  return Buffer.concat([
    Buffer.from([1, 0, I32_CONST]),
    number(start),
    Buffer.from([END]),
    number(memory.length),
    memory,
  ]);
}

/** Returns the same program with its data in one segment. */
export function joinDataSegments(wasm: Buffer): Buffer {
  const file = new Reader(wasm);
  const parts = [file.take(HEADER_BYTES)];
  while (file.at < wasm.length) {
    const id = file.take(1);
    const section = file.take(file.number());
    const body = id[0] === DATA_SECTION ? oneSegment(new Reader(section)) : section;
    parts.push(id, number(body.length), body);
  }
  return Buffer.concat(parts);
}
