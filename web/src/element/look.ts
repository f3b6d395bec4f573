// A frame cannot see its page's styles, so the element reads them and sends them in.

import { COLOURS, type Look } from "../common/figure/look";

/**
 * Returns a way to read an element's look. Each colour goes through a probe, which resolves it as the page would,
 * and whose transition calls `onChange` when the page changes it.
 */
export function watchLook(element: HTMLElement, root: ShadowRoot, onChange: () => void): () => Look {
  const probes = COLOURS.map((name) => {
    const probe = root.appendChild(document.createElement("i"));
    probe.style.color = `var(--steplab-${name})`;
    probe.addEventListener("transitionend", onChange);
    return [name, probe] as const;
  });
  return () => {
    const style = getComputedStyle(element);
    const given = (name: string): string | undefined => style.getPropertyValue(`--steplab-${name}`) || undefined;
    const look: Look = { font: given("font"), pageText: style.color, scheme: style.colorScheme };
    for (const [name, probe] of probes) look[name] = given(name) && getComputedStyle(probe).color;
    return look;
  };
}
