import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { wasmExecPath } from "../../../scripts/lib/shell";
import { siteFile } from "../../../scripts/lib/site";

/** Starts the site's light program in Node, and returns ways to send it a command and a timestamp. */
export async function startLight() {
  runInThisContext(readFileSync(wasmExecPath(), "utf8"));
  const runtime = new Go();
  const { instance } = await WebAssembly.instantiate(gunzipSync(siteFile("light-")), runtime.importObject);
  void runtime.run(instance);
  const { mem, reserve, command, result, frame } = instance.exports;
  const send = (name, args = null) => {
    const request = Buffer.from(`${name} ${JSON.stringify(args)}`);
    const address = reserve(request.length);
    new Uint8Array(mem.buffer).set(request, address);
    const length = command();
    const reply = result();
    return length ? JSON.parse(Buffer.from(mem.buffer, reply, length).toString()) : undefined;
  };
  const open = (query) =>
    send("open", { pairs: [...new URLSearchParams(query)].map(([key, value]) => ({ key, value })) });
  return { send, open, frame };
}
