import { el } from "./dom";

/** Takes files that are dropped anywhere on the page. A veil with the `label` shows while they are held over it. */
export function acceptDrops(label: string, onFiles: (files: File[], data: DataTransfer) => void): void {
  const veil = el("div", { class: "drop-veil", hidden: true }, el("p", {}, label));
  // A drag enters the next element before it leaves the last, so only a count can tell when it has left the page.
  let depth = 0;
  const on = (type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (data: DataTransfer) => void): void =>
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      handle(event.dataTransfer);
      veil.hidden = depth === 0;
    });
  on("dragenter", () => depth++);
  on("dragleave", () => {
    depth = Math.max(depth - 1, 0);
  });
  on("dragover", (data) => {
    data.dropEffect = "copy";
  });
  on("drop", (data) => {
    depth = 0;
    onFiles([...data.files], data);
  });
  document.body.append(veil);
}
