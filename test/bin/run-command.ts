import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Papa from "papaparse";
import { main } from "../../bin/main";

let folder: string;
beforeEach(() => (folder = fs.mkdtempSync(path.join(tmpdir(), "leeway-command-"))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

/** A path in this test's own folder. */
export const at = (name) => path.join(folder, name);

/** Writes rows as CSV, or bytes as they are, and gives the path. */
export function file(name, content) {
  fs.writeFileSync(at(name), Array.isArray(content) ? Papa.unparse(content) : content);
  return at(name);
}

/** Runs a command line in this process. */
export async function leeway(...args) {
  const written = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((name) =>
    jest.spyOn(process[name], "write").mockImplementation((text) => Boolean((written[name] += text))),
  );
  try {
    const status = await main(args);
    return { status, ...written, told: written.stderr.replace(/\s+/g, " ") };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export async function records(...args) {
  const { status, stdout, stderr } = await leeway(...args, "--format", "json");
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}
