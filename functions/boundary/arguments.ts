import { type GivenBreakEven, breakEvenOf } from "../../src/bias/decision";
import { checkLimit } from "../../src/limits";
import {
  type Cell,
  type Table,
  cellsIn,
  isBlank,
  isBlankOrZero,
  isError,
  keyOf,
  textOf,
} from "../../src/reading/cells";
import { type Total, readTotal } from "../../src/reading/plan/read-total";
import { readNumbers } from "../../src/reading/table/numbers";
import { refuse } from "../../src/refusal";

/** A range, an array constant or one value. Plain cells are not copied, which keeps large ranges cheap. */
export function range(value: unknown): Table {
  const rows: unknown[][] = Array.isArray(value) ? value : [[value]];
  checkLimit("cells", cellsIn(rows));
  // The playground says where a range is, so that a message can name a cell. Excel does not.
  const { origin } = rows as Pick<Table, "origin">;
  return { origin, rows: rows.every(isPlainRow) ? rows : rows.map((row) => row.map(toCell)), blanksMayBeZero: true };
}

/** Undefined when the argument was left out, or is one empty cell, which may arrive as 0. */
export function optionalRange(value: unknown): Table | undefined {
  const table = range(value);
  const cells = cellsIn(table.rows);
  return cells === 0 || (cells === 1 && isBlankOrZero(table.rows[0][0], table)) ? undefined : table;
}

/** Undefined when the argument was left out, which Excel passes as null. */
export function optionalNumber(value: unknown, name: string): number | undefined {
  const cell = scalar(value, name);
  if (isBlank(cell)) return undefined;
  const [parsed] = readNumbers([cell], name).values;
  if (Number.isNaN(parsed)) refuse({ code: "argumentNotNumber", name, found: textOf(cell) });
  return parsed;
}

/** A number, or the text "any". It is not checked yet: see `breakEvenOf`. */
export function givenBreakEven(value: unknown): GivenBreakEven | undefined {
  return keyOf(scalar(value, "breakEven")) === "any" ? "any" : optionalNumber(value, "breakEven");
}

/** The ROI to clear, or undefined when the argument was left out. */
export function optionalBreakEven(value: unknown): number | undefined {
  const given = givenBreakEven(value);
  return given === undefined ? undefined : breakEvenOf(given);
}

/** No interval has a level of 0, so that is an empty cell. */
export function optionalLevel(value: unknown): number | undefined {
  return optionalNumber(value, "level") || undefined;
}

/** Nobody allocates a total of 0, so that is an empty cell. */
export function optionalTotal(value: unknown): Total | undefined {
  return readTotal(scalar(value, "total") || null);
}

/** One cell is a share either way, and a range is a table. */
export function givenLimits(value: unknown): { limit?: number; limits?: Table } {
  const limits = optionalRange(value);
  return limits && cellsIn(limits.rows) === 1 ? { limit: number(value, "limits") } : { limits };
}

export function number(value: unknown, name: string): number {
  return optionalNumber(value, name) ?? refuse({ code: "argumentNotNumber", name, found: "" });
}

/** Undefined when the argument was left out. An empty cell may arrive as 0. */
export function optionalText(value: unknown, name: string): string | undefined {
  const cell = scalar(value, name);
  if (isBlank(cell) || cell === 0) return undefined;
  return typeof cell === "string" ? cell : refuse({ code: "argumentNotText", name, found: textOf(cell) });
}

/** A channel's name, which may be a number, as Stan's are. */
export function channelName(value: unknown, argument: string): string {
  const cell = scalar(value, argument);
  return isError(cell) || isBlank(cell) || cell === 0
    ? refuse({ code: "argumentNotText", name: argument, found: isError(cell) ? cell.error : "" })
    : textOf(cell);
}

/** One of `choices`, however it is capitalised or spaced. */
export function optionalChoice<Choice extends string>(
  value: unknown,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = optionalText(value, name);
  if (text === undefined) return undefined;
  return (
    choices.find((choice) => keyOf(choice) === keyOf(text)) ??
    refuse({ code: "argumentNotChoice", name, found: text, choices })
  );
}

function scalar(value: unknown, name: string): Cell {
  const { rows } = range(value);
  if (cellsIn(rows) > 1) refuse({ code: "argumentNotSingle", name });
  return rows[0]?.[0] ?? null;
}

/** Written so that V8 leaves numbers unboxed: see `columnsIn`. Under its header, a lone column needs no `at`. */
function isPlainRow(row: unknown[], index: number): row is Cell[] {
  if (index > 0 && row.length === 1) return isPlain(row[0]);
  for (let i = 0; i < row.length; i++) if (!isPlain(row.at(i))) return false;
  return true;
}

function isPlain(value: unknown): value is Cell {
  return typeof value === "number"
    ? Number.isFinite(value)
    : typeof value === "string" || typeof value === "boolean" || value === null;
}

/** Errors arrive as `CustomFunctions.Error` or as typed values, and formatted numbers as typed values. */
function toCell(value: unknown): Cell {
  if (value === undefined) return null;
  if (isPlain(value)) return value;
  if (typeof value !== "object") return { error: "#NUM!" };
  const { type, basicValue, code } = value as { type?: unknown; basicValue?: unknown; code?: unknown };
  if (type !== "Error" && isPlain(basicValue)) return basicValue;
  return { error: String(code ?? basicValue ?? "#VALUE!") };
}
