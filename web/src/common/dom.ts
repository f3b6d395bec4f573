type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element. Strings become text, never markup. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

export function button(label: Child, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** Finds an element that the page's HTML is known to have. */
export function find<T extends HTMLElement = HTMLElement>(selector: string, root: ParentNode = document): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** Sets text only if it differs, which spares the browser a layout. */
export function setText(element: Element, text: string): void {
  const node = element.firstChild;
  if (node instanceof Text && node === element.lastChild) {
    if (node.data !== text) node.data = text;
  } else if (node || text) {
    element.textContent = text;
  }
}

/** Sets text, and hides the element while there is none. */
export function showText(element: HTMLElement, text: string | undefined): void {
  setText(element, text ?? "");
  if (element.hidden === Boolean(text)) element.hidden = !text;
}

/** Keeps each number on the same line as its unit. */
export function unbroken(text = ""): string {
  return text.replace(/(\d) (ms|s|m|Hz)\b/g, "$1\u00a0$2");
}

export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

let ids = 0;

export function uniqueId(): string {
  return `id${++ids}`;
}

const ICONS = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  forward: "M3.5 3.5l6 4.5-6 4.5zM12.5 3.5v9",
  restart: "M3 8a5 5 0 1 0 1.6-3.7M3.5 2v3h3",
  save: "M8 2.5v7.5M4.8 7L8 10.2 11.2 7M3 13h10",
  close: "M4 4l8 8M12 4l-8 8",
  steady: "M3 8.5l3.2 3.2L13 4.8",
  slow: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 5v3.2l2 1.3",
  spiral: "M8 8.2a1.2 1.2 0 0 1 2.4 0 2.8 2.8 0 0 1-5.6 0 4.4 4.4 0 0 1 8.8 0 6 6 0 0 1-11.6 2.2",
  warning: "M8 2.2l6.3 11.3H1.7zM8 6.6v3M8 11.5v.1",
  enlarge: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  shrink: "M6 2.5V6H2.5M13.5 6H10V2.5M10 13.5V10h3.5M2.5 10H6v3.5",
};

export type IconName = keyof typeof ICONS;

function svgElement(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function icon(name: IconName): SVGElement {
  const svg = svgElement("svg", { viewBox: "0 0 16 16", class: "icon", "aria-hidden": "true" });
  svg.append(svgElement("path", { d: ICONS[name] }));
  return svg;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}
