// The script of runner.html. It gives each run a new sandboxed frame, which inherits this page's policy. That policy
// also governs where the frame may go, so a game cannot send itself to another address.

addEventListener("message", ({ data: guest, ports, source }: MessageEvent<string>) => {
  if (source !== parent) return;
  document.body.replaceChildren();
  if (!guest) return;
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<!doctype html><script>${guest}</script>`;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage("", "*", [...ports]), { once: true });
  document.body.append(frame);
});
parent.postMessage("ready", "*");
