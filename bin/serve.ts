import { once } from "node:events";
import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import * as http from "node:http";
import * as https from "node:https";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { refuse } from "../src/refusal";

const LOOPBACK = "127.0.0.1";
const OWN_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/i;
/** A worker takes its policy from its script's headers, and not from the page that starts it. */
const WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const MIME_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".xml": "application/xml",
};

export interface ServeOptions {
  /** 0 takes any free port. */
  port: number;
  /** A key and certificate, to serve HTTPS. */
  tls?: https.ServerOptions;
}

export interface Site {
  /** Without a final slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves the files in `folder`, and no others, to this machine alone. */
export async function serve(folder: string, { port, tls }: ServeOptions): Promise<Site> {
  const root = await realpath(folder);
  const listener: http.RequestListener = (request, response) => {
    respond(root, request, response).catch(() => response.destroy());
  };
  const server = tls ? https.createServer(tls, listener) : http.createServer(listener);
  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") refuse({ code: "portInUse", port });
    refuse({ code: "portUnavailable", port, detail: error.message });
  });
  return {
    // The development certificate and the manifest both name localhost.
    url: `${tls ? "https://localhost" : `http://${LOOPBACK}`}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

async function respond(root: string, request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
  const decline = (status: number): void => {
    response.writeHead(status, { "Content-Type": MIME_TYPES[".txt"] }).end(http.STATUS_CODES[status]);
  };
  // Another site can point its own name at loopback, but cannot change the Host that the browser sends.
  if (!OWN_HOST.test(request.headers.host ?? "")) return decline(403);
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("Allow", "GET, HEAD");
    return decline(405);
  }
  const file = await fileInside(root, request.url ?? "/").catch(() => undefined);
  if (!file) return decline(404);

  const extension = path.extname(file.path);
  response.writeHead(200, {
    "Content-Type": MIME_TYPES[extension] ?? "application/octet-stream",
    "Content-Length": file.size,
    "X-Content-Type-Options": "nosniff",
    // Excel drops a ribbon icon that it may not cache, and on the web it fetches functions.json from its own origin.
    "Cache-Control": extension === ".png" ? "max-age=3600" : "no-cache",
    ...(extension === ".js" && { "Content-Security-Policy": WORKER_POLICY }),
    ...(path.basename(file.path) === "functions.json" && { "Access-Control-Allow-Origin": "*" }),
  });
  await pipeline(createReadStream(file.path), response);
}

/** The file that a URL names, judged by where it really is once dots and links are resolved. */
async function fileInside(root: string, url: string): Promise<{ path: string; size: number } | undefined> {
  const wanted = decodeURIComponent(url.split("?")[0]);
  const real = await realpath(path.join(root, wanted, wanted.endsWith("/") ? "index.html" : ""));
  if (!real.startsWith(root + path.sep)) return undefined;
  const stats = await stat(real);
  return stats.isFile() ? { path: real, size: stats.size } : undefined;
}
