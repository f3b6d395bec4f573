import { el, find, setText } from "../common/dom";

/** Adds a bar that names the section in sight, and opens the contents from anywhere in the page. */
export function addSectionBar(): void {
  const contents = find(".contents ol").cloneNode(true) as HTMLElement;
  const menu = el("nav", { id: "sections", class: "contents", popover: "auto", "aria-label": "Sections" });
  menu.append(find(".parts").cloneNode(true), contents);
  menu.addEventListener("click", ({ target }) => (target as Element).closest("a") && menu.hidePopover());
  const name = el("span");
  const open = el("button", { type: "button", popovertarget: menu.id }, el("span", {}, "Sections"), name);
  const bar = el("div", { class: "section-bar", hidden: true }, el("div", {}, open), menu);
  find("main").prepend(bar);

  const sections = [...document.querySelectorAll("main > section")];
  const follow = (): void => {
    const present = sections.findLast((section) => section.getBoundingClientRect().top < innerHeight / 3);
    const title = present?.querySelector("h2")?.textContent;
    // The first section has the contents in it.
    bar.hidden = !title;
    setText(name, title ?? "");
    for (const link of contents.querySelectorAll("a")) link.ariaCurrent = String(link.hash === `#${present?.id}`);
  };
  const crossing = new IntersectionObserver(follow, { rootMargin: "0px 0px -66.7% 0px" });
  for (const section of sections) crossing.observe(section);
}
