import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { publish } from "../../bin/publish";

let parent: string, build: string, out: string;
const URL = "https://example.com/leeway";
const read = (name) => fs.readFileSync(path.join(out, name), "utf8");
const listing = () => fs.readdirSync(out, { recursive: true }).sort();
function write(folder, files) {
  for (const [name, content] of Object.entries<string>(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

beforeEach(() => {
  parent = fs.mkdtempSync(path.join(tmpdir(), "leeway-publish-"));
  [build, out] = [path.join(parent, "dist"), path.join(parent, "new", "site")];
  write(build, {
    "manifest.xml": '<Url DefaultValue="https://localhost:3000/taskpane.html"/>',
    "functions.json": '{"helpUrl":"https://localhost:3000/help/index.html"}',
    "help/index.html": "help",
    "leeway.js": "the command",
    "command/review.js": "a part of it",
    "library/index.js": "the library",
  });
});
afterEach(() => fs.rmSync(parent, { recursive: true }));

test("addresses the manifest and the help links, and leaves the command and the library out", () => {
  expect(publish(build, "https://Example.com/R&D $&/", out)).toBe("https://example.com/R&D%20$&");
  expect(read("manifest.xml")).toBe('<Url DefaultValue="https://example.com/R&amp;D%20$&amp;/taskpane.html"/>');
  expect(JSON.parse(read("functions.json")).helpUrl).toBe("https://example.com/R&D%20$&/help/index.html");
  expect(read("help/index.html")).toBe("help");
  expect(listing().filter((name) => /^(leeway\.js|command|library)/.test(String(name)))).toEqual([]);
});

test.each([
  ["example.com", "HTTPS"],
  ["http://example.com", "HTTPS"],
  ["https://name:word@example.com", "folder"],
  ["https://example.com/?a=1", "folder"],
  ["https://example.com/#top", "folder"],
  ["https://example.com/manifest.xml", "folder"],
])("refuses the address %s", (url, reason) => {
  expect(() => publish(build, url, out)).toThrow(reason);
  expect(fs.existsSync(out)).toBe(false);
});

test("publishing again replaces its own files, drops its stale ones and keeps the user's", () => {
  write(out, { CNAME: "mine", "help/ours.html": "mine" });
  write(build, { "old.js": "old" });
  publish(build, URL, out);
  fs.rmSync(path.join(build, "old.js"));
  publish(build, "https://example.org", out);
  expect(read("manifest.xml")).toContain("https://example.org/taskpane.html");
  expect(listing()).not.toContain("old.js");
  expect([read("CNAME"), read("help/ours.html")]).toEqual(["mine", "mine"]);
});

test.each(["manifest.xml", "help/index.html", "help"])("writes nothing when the user's %s is in the way", (name) => {
  write(out, { [name]: "mine" });
  const before = listing();
  expect(() => publish(build, URL, out)).toThrow(`has its own ${name},`);
  expect([listing(), read(name)]).toEqual([before, "mine"]);
});

test("keeps a published file that the user has since edited", () => {
  publish(build, URL, out);
  write(out, { "manifest.xml": "edited" });
  expect(() => publish(build, URL, out)).toThrow("manifest.xml");
  expect([read("manifest.xml"), read("help/index.html")]).toEqual(["edited", "help"]);
});

test("refuses a file, or its own build, as the destination", () => {
  write(parent, { "notes.txt": "mine" });
  expect(() => publish(build, URL, path.join(parent, "notes.txt"))).toThrow("is a file");
  expect(() => publish(build, URL, path.join(build, "site"))).toThrow("own build");
});
