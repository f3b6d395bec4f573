// The messages between the element and its frame. Each side ignores a message that does not have its shape.

/** The fields of each type of message, as `typeof` names them. */
export type Shapes = Record<string, Record<string, "string" | "number" | "boolean" | "object">>;

/** From the element to the frame. */
export const ORDERS = {
  /**
   * `query` holds every setting. `changed` lists the keys that were just written, with commas between, and
   * `attributes` names all that the element has, with spaces between. `look` has its colours and font. `kept` is the
   * state that an earlier frame left, if any, and `rewritten` the keys that have been written since.
   */
  settings: { query: "string", changed: "string", attributes: "string", look: "object", rewritten: "object" },
  /** The text that the `messages` attribute holds or points to. It is empty if that could not be read. */
  messages: { json: "string" },
  /** The author's scene, and its address if it has one. A file that could not be had is empty. */
  script: { file: "object", src: "string" },
  pause: { paused: "boolean" },
  restart: {},
  status: { id: "number" },
} as const satisfies Shapes;

/** From the frame to the element. */
export const REPORTS = {
  /** The frame is listening, and waits for its settings. It says so again after a reload. */
  hello: {},
  /** From watch.js: the frame's own script has not started, and nothing is listening. */
  stalled: { message: "string" },
  /** `title` is the figure's name in its own language. */
  ready: { title: "string" },
  size: { width: "number", height: "number" },
  change: { key: "string", value: "string", settings: "string" },
  verdict: { lane: "number", verdict: "string", headline: "string", caption: "string" },
  health: { lane: "number", health: "string", headline: "string", caption: "string" },
  /** A key that a `large` figure had no use for. */
  key: { key: "string" },
  /** What to give the next frame, if this one is let go. */
  keep: { paused: "boolean", state: "object" },
  /** After a fatal error nothing runs until the next `ready`. */
  error: { message: "string", fatal: "boolean" },
  status: { id: "number", status: "object" },
} as const satisfies Shapes;

/** The element names its page's origin in the fragment of the frame's address, under this key. */
export const HOST_KEY = "host";

type Types = { string: string; number: number; boolean: boolean; object: object };
type Message<S extends Shapes> = { [T in keyof S]: { steplab: T } & { [F in keyof S[T]]: Types[S[T][F]] } }[keyof S];

export type Order = Message<typeof ORDERS> & { kept?: object };
export type Report = Message<typeof REPORTS> & { line?: number };

export function isMessage<S extends Shapes>(shapes: S, data: unknown): data is Message<S> {
  const fields = Object(data) as Record<string, unknown>;
  const type = fields.steplab;
  return (
    typeof type === "string" &&
    Object.hasOwn(shapes, type) &&
    Object.entries(shapes[type] ?? {}).every(([name, kind]) => typeof fields[name] === kind && fields[name] !== null)
  );
}

/** An opaque origin, such as that of a file or a sandboxed page, cannot be named as a target. */
export function targetOf(origin: string): string {
  return origin === "null" ? "*" : origin;
}
