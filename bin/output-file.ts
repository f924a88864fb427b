import { randomUUID } from "node:crypto";
import { existsSync, linkSync, lstatSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { refuse } from "../src/refusal";
import { toggle } from "./flags";

export const FORCE_FLAG = toggle("Replace the file at --out. An input file is never replaced.");

export interface Destination {
  out: string;
  force?: boolean;
  /** The files that this run has read. */
  inputs: string[];
}

/** Call it before the work, so that a long run does not end in a refusal that was plain from the start. */
export function checkDestination({ out, force, inputs }: Destination): void {
  if (!existsSync(path.dirname(out)) || !statSync(path.dirname(out)).isDirectory())
    refuse({ code: "outFolderMissing", folder: path.dirname(out) });
  if (!lstatSync(out, { throwIfNoEntry: false })) return;
  // By identity and not by name, since a link or another spelling may reach the same file.
  const existing = statSync(out, { bigint: true, throwIfNoEntry: false });
  if (!existing?.isFile()) refuse({ code: "outNotAFile", file: out });
  const read = inputs.map((input) => statSync(input, { bigint: true }));
  if (read.some(({ dev, ino }) => dev === existing.dev && ino === existing.ino))
    refuse({ code: "outIsAnInput", file: out });
  if (!force) refuse({ code: "outExists", file: out });
}

/** The file appears whole or not at all. One that it replaces passes on its permissions. */
export function writeOutput(destination: Destination, content: string | Uint8Array): void {
  checkDestination(destination);
  const { out, force } = destination;
  const replaced = statSync(out, { throwIfNoEntry: false });
  const file = replaced ? realpathSync(out) : out;
  const draft = path.join(path.dirname(file), `.leeway-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", mode: replaced?.mode, flush: true });
    if (force) renameSync(draft, file);
    else placeUnlessTaken(draft, file);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code && syscall) refuse({ code: "outUnwritable", file: out, cause: code });
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A link fails if another run has taken the name meanwhile, where a rename would replace its file. */
function placeUnlessTaken(draft: string, file: string): void {
  try {
    linkSync(draft, file);
  } catch {
    if (existsSync(file)) refuse({ code: "outExists", file });
    // Some shared drives have no links.
    renameSync(draft, file);
  }
}
