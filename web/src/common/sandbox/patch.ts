// Ways to change what the browser gives a game.

// biome-ignore lint/suspicious/noExplicitAny: these stand in for the browser's functions, whatever their types.
export type Native = (this: any, ...args: any[]) => any;

/** Puts what `make` returns in the place of each method that the object has. `names` are separated by spaces. */
export function wrap(object: object | undefined, names: string, make: (real: Native, name: string) => Native): void {
  for (const name of names.split(" ")) {
    const real = object && Reflect.get(object, name);
    if (typeof real === "function") Reflect.set(object as object, name, make(real, name));
  }
}

/** Gives an object properties that hide any that it has. */
export function provide(object: object, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(object, name, { value, writable: true, configurable: true });
  }
}

export function provideGetters(object: object, getters: Record<string, () => unknown>): void {
  for (const [name, get] of Object.entries(getters)) Object.defineProperty(object, name, { get, configurable: true });
}

/** Changes the arguments of one of the browser's constructors. */
export function reconstruct(
  name: string,
  make: (args: unknown[], create: (args: unknown[]) => object) => object,
): void {
  const real = Reflect.get(globalThis, name);
  if (!real) return;
  const construct = (target: Native, args: unknown[], made: Native): object =>
    make(args, (changed) => Reflect.construct(target, changed, made));
  provide(globalThis, { [name]: new Proxy(real, { construct }) });
}

/** The real clock, taken before the virtual one is put in its place. */
export const realNow = performance.now.bind(performance);
export const realTimeout = setTimeout.bind(globalThis);

const channel = new MessageChannel();
const resumers: (() => void)[] = [];
channel.port1.onmessage = () => resumers.shift()?.();

/** Lets the browser run its own tasks. Unlike a timer, this is not slowed in a frame that nobody sees. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => {
    resumers.push(resume);
    channel.port2.postMessage(0);
  });
}
