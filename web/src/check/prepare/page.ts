// Finds the scripts of a web page.

import { type DefaultTreeAdapterTypes as Html, parse, serialize } from "parse5";

/** A script element. It has an address, or else its text, padded so that each character is on its own line and column. */
export interface Tag {
  src?: string;
  text: string;
  /** Makes it load from an address, or removes it. */
  point(address: string | undefined): void;
}

export interface Page {
  tags: Tag[];
  /** Its import map. */
  imports: Record<string, string>;
  base?: string;
  /** The ids of its elements, which are globals too. */
  ids: string[];
  /** Its `onclick` and other such attributes. */
  handlers: { value: string }[];
  toHtml(): string;
}

function elementsIn(node: Html.ParentNode): Html.Element[] {
  return node.childNodes.flatMap((child) => ("tagName" in child ? [child, ...elementsIn(child)] : []));
}

function attribute({ attrs }: Html.Element, name: string): string | undefined {
  return attrs.find((each) => each.name === name)?.value;
}

function textOf({ childNodes: [text] }: Html.Element): string {
  const place = text?.sourceCodeLocation;
  return text && place && "value" in text
    ? "\n".repeat(place.startLine - 1) + " ".repeat(place.startCol - 1) + text.value
    : "";
}

function tagOf(element: Html.Element): Tag {
  const src = attribute(element, "src");
  // These two mean nothing on a script that is written in the page.
  const dropped = src === undefined ? /^(async|defer)$/ : /^(src|integrity|crossorigin)$/;
  return {
    src,
    text: textOf(element),
    point(address) {
      element.childNodes = [];
      element.attrs = element.attrs.filter(({ name }) => !dropped.test(name));
      if (address) element.attrs.push({ name: "src", value: address });
    },
  };
}

function importsIn(map: Html.Element | undefined): Record<string, string> {
  try {
    return Object(map && JSON.parse(textOf(map)).imports);
  } catch {
    return {};
  }
}

export function readPage(html: string): Page {
  const document = parse(html, { sourceCodeLocationInfo: true });
  const elements = elementsIn(document);
  const scripts = (type: RegExp): Html.Element[] =>
    elements.filter(
      (each) =>
        each.tagName === "script" &&
        type.test(attribute(each, "type")?.trim() ?? "") &&
        attribute(each, "nomodule") === undefined,
    );
  const base = elements.find(({ tagName }) => tagName === "base");
  return {
    tags: scripts(/^(module|(text|application)\/(x-)?(java|ecma)script.*|)$/i).map(tagOf),
    imports: importsIn(scripts(/^importmap$/i)[0]),
    base: base && attribute(base, "href"),
    ids: elements.flatMap((each) => attribute(each, "id") ?? []),
    handlers: elements.flatMap(({ attrs }) => attrs.filter(({ name }) => name.startsWith("on"))),
    toHtml: () => serialize(document),
  };
}
