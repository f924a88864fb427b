import { createHash } from "node:crypto";
import {
  type Stats,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { refuse } from "../src/refusal";

/** The checksum of every file last written, which is how a later run knows its own files from the user's. */
const RECORD = ".leeway-files.json";

const checksum = (content: Buffer): string => createHash("sha256").update(content).digest("hex");

/** Writes the files into `out`. It replaces and removes only what it wrote itself, and what nobody has changed since. */
export function writeSite(out: string, files: Map<string, Buffer>): void {
  if (existsSync(out) && !statSync(out).isDirectory()) refuse({ code: "siteFolderIsAFile", folder: out });
  const inOut = (name: string): string => path.join(out, name);
  const own = unchangedFiles(out);
  const entryAt = (name: string): Stats | undefined => lstatSync(inOut(name), { throwIfNoEntry: false });

  const names = [...files.keys()];
  const folders = new Set(names.filter((name) => name.includes("/")).map((name) => name.split("/")[0]));
  const notFolders = [...folders].filter((name) => entryAt(name)?.isDirectory() === false);
  const inTheWay = notFolders.length > 0 ? notFolders : names.filter((name) => entryAt(name) && !own.includes(name));
  if (inTheWay.length > 0) {
    refuse({ code: "siteWouldOverwrite", folder: out, files: inTheWay });
  }

  for (const name of own) rmSync(inOut(name));
  mkdirSync(out, { recursive: true });
  const record = Object.fromEntries([...files].map(([name, content]) => [name, checksum(content)]));
  writeFileSync(inOut(RECORD), JSON.stringify(record, null, 2));
  for (const [name, content] of files) {
    mkdirSync(path.dirname(inOut(name)), { recursive: true });
    writeFileSync(inOut(name), content, { flag: "wx" });
  }
}

function unchangedFiles(out: string): string[] {
  if (!existsSync(path.join(out, RECORD))) return [];
  const record: Record<string, string> = JSON.parse(readFileSync(path.join(out, RECORD), "utf8"));
  // Walks the folder, so that no name in the record can reach outside it.
  return readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(out, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .filter((name) => Object.hasOwn(record, name) && record[name] === checksum(readFileSync(path.join(out, name))));
}
