// A Go program carries the file and line of every instruction, which it only
// uses to print a panic. Without them a panic still names its functions. The
// layout is that of pcHeader and _func in Go's runtime, unchanged since Go 1.20.

/** The table's magic number, and the sizes of an instruction and a pointer in wasm. */
const MAGIC = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
/** Where the header says that each part begins. */
const HEADER = { functions: 8, units: 40, tables: 56, index: 64 };
/** Where a function's record says that each of its tables begins. */
const RECORD = { stack: 16, file: 20, line: 24, otherCount: 28, unit: 32, firstLine: 36, others: 44 };

/** Returns the end of a table: pairs of variable-length numbers, up to a pair that starts with zero. */
function endOf(memory: Buffer, start: number): number {
  let at = start;
  do {
    for (let numbers = 0; numbers < 2; at++) if (memory.readUInt8(at) < 128) numbers++;
  } while (memory.readUInt8(at) !== 0);
  return at;
}

/** Zeroes the line numbers in a program's data, where they then compress to nothing. */
export function dropLineNumbers(memory: Buffer): void {
  const header = memory.indexOf(MAGIC);
  if (header < 0) throw new Error("this version of Go has another kind of function table");
  const field = (at: number): number => memory.readUInt32LE(at);
  const [tables, index] = [header + field(header + HEADER.tables), header + field(header + HEADER.index)];

  // Equal tables are stored once, so one of lines may also serve another purpose.
  const [dropped, needed] = [new Set<number>(), new Set([0])];
  for (let n = 0; n < field(header + HEADER.functions); n++) {
    const record = index + field(index + 8 * n + 4);
    dropped.add(field(record + RECORD.file)).add(field(record + RECORD.line));
    needed.add(field(record + RECORD.stack));
    for (let i = 0; i < field(record + RECORD.otherCount); i++) needed.add(field(record + RECORD.others + 4 * i));
    for (const at of [RECORD.file, RECORD.line, RECORD.unit, RECORD.firstLine]) memory.writeUInt32LE(0, record + at);
  }
  for (const table of dropped) if (!needed.has(table)) memory.fill(0, tables + table, endOf(memory, tables + table));
  memory.fill(0, header + field(header + HEADER.units), tables); // the names of files
}
