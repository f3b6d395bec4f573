import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Returns true if it has answered the request itself. */
export type Hook = (path: string, response: ServerResponse, request: IncomingMessage) => boolean | undefined;

export interface StaticServer {
  /** The address of the folder, with a slash at the end. */
  url: string;
  /** The path of every request, relative to the folder. */
  requests: string[];
  hook?: Hook;
  /** Set it to have text sent gzipped, as most hosts do. */
  compresses?: boolean;
  close(): Promise<void>;
}

/** Serves a folder on loopback as the plainest host would: from a sub-folder, with no wasm type and no cache headers. */
export async function serveFolder(folder: string, prefix = "/some/folder/"): Promise<StaticServer> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const path = pathname.startsWith(prefix) ? pathname.slice(prefix.length) || "index.html" : undefined;
    site.requests.push(path ?? pathname);
    if (site.hook?.(path ?? pathname, response, request)) return;
    const body = path && (await readFile(join(folder, normalize(`/${path}`))).catch(() => undefined));
    const type = path && TYPES[extname(path)];
    const headers = { "Content-Type": type || "application/octet-stream" };
    if (body && type && site.compresses)
      response.writeHead(200, { ...headers, "Content-Encoding": "gzip" }).end(gzipSync(body));
    else if (body) response.writeHead(200, headers).end(body);
    else response.writeHead(404).end();
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: StaticServer = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    requests: [],
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
  return site;
}
