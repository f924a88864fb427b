import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { Server } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Site, serve } from "../../bin/serve";

const parent = mkdtempSync(path.join(tmpdir(), "leeway-serve-"));
const folder = path.join(parent, "site");
let site: Site;

beforeAll(async () => {
  mkdirSync(path.join(folder, "help"), { recursive: true });
  mkdirSync(path.join(parent, "site-private"));
  for (const file of ["index.html", "help/index.html", "a b.js", "writer.wasm", "functions.json", "icon.png"])
    writeFileSync(path.join(folder, file), file);
  writeFileSync(path.join(parent, "site-private", "notes.txt"), "private");
  symlinkSync(path.join(parent, "site-private"), path.join(folder, "link"), "junction");
  site = await serve(folder, { port: 0 });
});

afterAll(async () => {
  await site.close();
  rmSync(parent, { recursive: true });
});

/** Sends the path as written, where `fetch` would tidy it first. */
function statusOf(rawPath, options = {}) {
  return new Promise((resolve, reject) => {
    request(site.url, { path: rawPath, ...options }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end();
  });
}

test.each([
  ["/", "index.html", "text/html; charset=utf-8"],
  ["/help/?_host_Info=Excel", "help/index.html", "text/html; charset=utf-8"],
  ["/a%20b.js", "a b.js", "text/javascript; charset=utf-8"],
  ["/writer.wasm", "writer.wasm", "application/wasm"],
])("serves %s", async (url, body, type) => {
  const response = await fetch(site.url + url);
  expect([await response.text(), response.headers.get("content-type")]).toEqual([body, type]);
});

test("sends the headers that Excel needs, and shares only functions.json with other origins", async () => {
  const header = async (url, name) => (await fetch(site.url + url, { method: "HEAD" })).headers.get(name);
  expect(await header("/functions.json", "access-control-allow-origin")).toBe("*");
  expect(await header("/", "access-control-allow-origin")).toBeNull();
  expect(await header("/icon.png", "cache-control")).toMatch(/^max-age/);
});

test.each([
  "/../site-private/notes.txt",
  "/%2e%2e/site-private/notes.txt",
  "/..%2fsite-private%2fnotes.txt",
  "/..%5csite-private%5cnotes.txt",
  "/link/notes.txt",
  "/index.html%00",
  "/%zz",
  "/help",
  "/missing.js",
])("has nothing at %s", async (url) => {
  expect(await statusOf(url)).toBe(404);
});

test("answers only reads addressed to this machine", async () => {
  expect(await statusOf("/", { headers: { host: "localhost:3000" } })).toBe(200);
  expect(await statusOf("/", { headers: { host: "localhost.example.com" } })).toBe(403);
  expect(await statusOf("/", { method: "POST" })).toBe(405);
});

test("binds to loopback", async () => {
  const listen = jest.spyOn(Server.prototype, "listen");
  const second = await serve(folder, { port: 0 });
  expect(listen.mock.contexts[0].address()).toMatchObject({ address: "127.0.0.1" });
  listen.mockRestore();
  await second.close();
});

test("names a port that is taken", async () => {
  const port = Number(new URL(site.url).port);
  await expect(serve(folder, { port })).rejects.toThrow(`port ${port}: another program is using it`);
});
