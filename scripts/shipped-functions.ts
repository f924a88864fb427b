import { readFileSync } from "node:fs";
import path from "node:path";
import { compileFunction } from "node:vm";
import { root } from "./project";

export interface FunctionEntry {
  id: string;
  name: string;
  description: string;
  parameters: { name: string; description: string; optional?: boolean }[];
}

export class CellError {
  constructor(
    readonly code: string,
    readonly message: string = "",
  ) {}
}

const built = (file: string): string => readFileSync(path.join(root, "dist", file), "utf8");

export const FUNCTIONS: FunctionEntry[] = JSON.parse(built("functions.json")).functions;

const byId = new Map<string, (...args: unknown[]) => unknown>();
compileFunction(built("functions.js"), ["CustomFunctions"])({
  associate: (id: string, run: (...args: unknown[]) => unknown) => byId.set(id, run),
  Error: CellError,
  ErrorCode: { invalidValue: "#VALUE!", notAvailable: "#N/A" },
});

/** Calls a function of the built script by its name. A refusal is thrown as a `CellError`. */
export function call(name: string, args: unknown[]): unknown {
  const run = byId.get(FUNCTIONS.find((entry) => entry.name === name)?.id ?? "");
  if (!run) throw new Error(`The build has no function ${name}.`);
  return run(...args);
}
