import { type Cell, type Grid, isError } from "../../src/reading/cells";
import type { HostObject } from "./requests";
import { signal } from "./signal";

export interface FunctionResult {
  /** One cell, or all that it spills. */
  rows: Grid;
  /** The message that comes with an error. */
  message?: string;
}

/** How an empty cell reaches a function. */
export type Blank = 0 | null | "";

export interface Metadata {
  allowErrorForDataTypeAny?: boolean;
  functions: {
    id: string;
    name: string;
    parameters: { name: string; type: string; dimensionality?: string; optional?: boolean }[];
  }[];
}

const ALLOW_ERRORS = 4;
/** With this feature, office.js leaves 200 ms between two batches of results instead of 500. */
const QUICKER_RESULTS = 2;
const ERROR_CODES = { 1: "#N/A", 5: "#DIV/0!", 6: "#NUM!", 8: "#NULL!", 9: "#NAME?", 10: "#NAME?" };

/** Calls the add-in's functions as Excel does: by message, with the arguments that functions.json declares. */
export class Functions {
  private waiting = new Map<number, (result: FunctionResult) => void>();
  private nextCall = 1;
  private readiness = signal();

  readonly hostObject: HostObject = {
    type: "CustomFunctions",
    call: {
      _SetOsfControlContainerReadyForCustomFunctions: () => this.readiness.resolve(),
      _GetEnabledFeatures: () => [QUICKER_RESULTS],
      SetInvocationArrayResults: (results: [number, boolean, unknown, number][]) => {
        for (const [call, succeeded, value, code] of results) {
          const failure = { rows: [[{ error: ERROR_CODES[code] ?? "#VALUE!" }]], message: String(value) };
          this.waiting.get(call)!(succeeded ? { rows: toGrid(value) } : failure);
        }
      },
    },
  };

  constructor(
    private metadata: Metadata,
    private send: (message: string) => Promise<void>,
  ) {}

  call(name: string, args: (Grid | undefined)[], blank: Blank): Promise<FunctionResult> {
    return callFunction(this.metadata, name, args, blank, async ({ id }, values) => {
      await this.readiness.promise;
      const call = this.nextCall++;
      const result = new Promise<FunctionResult>((resolve) => this.waiting.set(call, resolve));
      await this.send(
        JSON.stringify([call, id, values, "", this.metadata.allowErrorForDataTypeAny ? ALLOW_ERRORS : 0]),
      );
      return result;
    });
  }
}

/**
 * Checks and converts the arguments as Excel does, and has `run` call the function unless they settle the result.
 * @param args Undefined where one is left out.
 */
export async function callFunction(
  metadata: Metadata,
  name: string,
  args: (Grid | undefined)[],
  blank: Blank,
  run: (entry, values: unknown[]) => Promise<FunctionResult>,
): Promise<FunctionResult> {
  const entry = metadata.functions.find((candidate) => candidate.name === name);
  if (!entry) return { rows: [[{ error: "#NAME?" }]] };
  if (args.length > entry.parameters.length || entry.parameters.slice(args.length).some((p) => !p.optional))
    throw new Error(`Excel would reject ${name} with ${args.length} arguments.`);

  const values: unknown[] = [];
  for (const [index, { type, dimensionality, name: parameter }] of entry.parameters.entries()) {
    const rows = args[index];
    const error = rows?.find((row) => row.some(isError))?.find(isError);
    if (error && !(type === "any" && metadata.allowErrorForDataTypeAny)) return { rows: [[error]] };
    const converted = rows?.map((row) => row.map((cell) => toArgument(cell ?? blank, type)));
    if (converted?.some((row) => row.some(Number.isNaN))) return { rows: [[{ error: "#VALUE!" }]] };
    if (converted && dimensionality !== "matrix" && converted.flat().length > 1)
      throw new Error(`The fake host does not model a range given as ${name}'s single ${parameter}.`);
    values.push((dimensionality === "matrix" ? converted : converted?.[0][0]) ?? null);
  }

  return run(entry, values);
}

/** Excel converts a cell to the declared type. NaN stands for one that it cannot convert. */
function toArgument(cell: Cell, type: string): unknown {
  if (isError(cell)) return { type: "CustomFunctionError", code: cell.error };
  if (cell === null || type === "any") return cell;
  return type === "number" ? Number(cell) : type === "string" ? String(cell) : Boolean(cell);
}

/** Excel shows a null as 0. */
export function toGrid(value: unknown): Grid {
  const toCell = (cell): Cell =>
    cell && typeof cell === "object" ? { error: cell.basicValue ?? cell.code } : (cell ?? 0);
  if (!Array.isArray(value)) return [[toCell(value)]];
  const rectangular = value.length > 0 && value.every((row) => row.length === value[0].length);
  return rectangular ? value.map((row) => row.map(toCell)) : [[{ error: "#VALUE!" }]];
}
