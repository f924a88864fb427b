import { formatCount, listOf } from "../../format";
import { type Grid, cellsIn } from "../../reading/cells";
import { areaReference, formulaReference } from "../../references";
import type { Address, Area, SheetContent } from "../../sheet-content";
import { COLUMNS_OF } from "../columns/by-function";
import type { Columns } from "../columns/column";
import type { ResultTable } from "../result-table";
import { SheetBuilder, leewayFormula } from "./sheet-builder";

export interface WrittenSheet {
  content: SheetContent;
  /** Says what the sheet follows, and what it does not. */
  explanation: string;
  /** Whether it has formulas that refer to the review's sources. */
  isLive: boolean;
  /** Which of the review's results it shows, and so which later choices would make it differ from the pane. */
  restsOn?: "verdicts" | "plan";
  /** Where its table of roles is, if it has one. */
  roles?: Area;
}

/** One value, in a labelled cell that the user may change. */
export interface SheetSetting {
  label: string;
  value: number | string;
  numberFormat?: string;
}

/** A table that a formula takes. With neither an address nor a call, its rows are written on the sheet. */
export interface SheetTable {
  title: string;
  rows: Grid;
  /** For the number formats of a table that is no source and no result. */
  columns?: Columns;
  /** The source that holds it. */
  address?: Address;
  /** The function that gives it. */
  call?: SheetCall;
  /** Its rows are a source's, which no single reference can reach, so the sheet cannot follow it. */
  isCopy?: boolean;
  /** Its empty cells must not reach a function as 0. */
  marksBlanks?: boolean;
  isRoles?: boolean;
  /** A row whose last cell is taken from a setting, where it is easier to find. */
  shown?: { row: number; setting: SheetSetting };
}

/** Tables that go into one argument, each under its title. */
export interface SheetStack {
  stack: SheetTable[];
}

export type SheetArgument = SheetSetting | SheetTable | SheetStack | undefined;

export interface SheetCall {
  name: string;
  args: SheetArgument[];
}

export interface SheetResult extends SheetCall {
  title: string;
  /** What the formula gives today. */
  table: ResultTable;
}

/** Past this, a formula's ranges may not fit the 5 MB that Excel on the web passes to a function. */
export const MOST_LIVE_CELLS = 200_000;
export const TOO_LARGE = `the input has over ${formatCount(MOST_LIVE_CELLS)} cells, which is more than Excel reliably passes to a function`;

const SETTINGS_ROW = 4;
/** Empty cells past a table that may grow. */
const ROOM = { rows: 100, resultRows: 12, columns: 20 };

/**
 * A sheet with a formula for each result, one under another. Their settings stand above them, and the tables that are
 * in no source to their right. With `whyValues`, or over the size limit, it holds the results as values and says why.
 */
export function formulaSheet(name: string, results: SheetResult[], whyValues?: string): WrittenSheet {
  const used = [...new Set(results.flatMap(argumentsOf))];
  const tables = used.filter((each) => "rows" in each);
  const settings = used.filter((each) => "value" in each);
  const isTooLarge =
    results.some(({ args }) => cellsPassed(args) > MOST_LIVE_CELLS) ||
    tables.some(({ call }) => cellsPassed(call?.args ?? []) > MOST_LIVE_CELLS);
  const why = isTooLarge ? TOO_LARGE : whyValues;

  const sheet = new SheetBuilder(name);
  const references = new Map<SheetArgument, string>();
  settings.forEach((setting, i) => {
    const { label, value, numberFormat } = setting;
    sheet.put(SETTINGS_ROW + i, 0, [[label]]);
    sheet.widen(0, label.length + 2);
    const area = sheet.put(SETTINGS_ROW + i, 1, [[value]], { numberFormat, style: why ? undefined : "input" });
    references.set(setting, areaReference(area, "absolute"));
  });
  const top = SETTINGS_ROW + settings.length + 2;
  const width = Math.max(...results.map(({ table }) => table[0].length));
  const inputs = new InputColumns(sheet, references, top, width + 1);
  let row = top;
  for (const result of results) {
    const { title, table } = result;
    sheet.put(row - 1, 0, [[title]], { style: "title" });
    sheet.put(row, 0, why ? table : [[inputs.formulaFor(result)]]);
    const room = why ? 0 : ROOM.resultRows;
    sheet.formatTable(row, 0, table, table.length - 1 + room, COLUMNS_OF[result.name]);
    sheet.wrapSentences(row, table, table.length - 1 + room, width);
    row += table.length + room + 2;
  }
  const explanation = why ? `These are values, and will not update: ${why}.` : whatItFollows(tables);
  sheet.putHeading(name, explanation);
  return { content: sheet.content(), explanation, isLive: !why, roles: inputs.roles };
}

/** Every argument of a call, and of the calls and stacks among them. */
function argumentsOf({ args }: Pick<SheetCall, "args">): NonNullable<SheetArgument>[] {
  return args.flatMap((each) => {
    if (!each) return [];
    if ("stack" in each) return argumentsOf({ args: each.stack });
    return "value" in each
      ? [each]
      : [each, ...argumentsOf({ args: [...(each.call?.args ?? []), each.shown?.setting] })];
  });
}

function cellsPassed(args: SheetArgument[]): number {
  return args.reduce(
    (cells, each) =>
      cells + (!each || "value" in each ? 0 : "stack" in each ? cellsPassed(each.stack) : cellsIn(each.rows)),
    0,
  );
}

function whatItFollows(tables: SheetTable[]): string {
  const sheets = new Set(tables.flatMap(({ address }) => address?.sheet ?? []));
  const copies = tables.filter(({ isCopy }) => isCopy).map(({ title }) => `"${title}"`);
  return [
    sheets.size > 0 &&
      `The formulas ${copies.length > 0 ? "follow" : "are live on"} the review's cells in ${listOf([...sheets])}.`,
    copies.length > 0 &&
      `${listOf(copies)} to the right ${copies.length > 1 ? "are copies" : "is a copy"} that will not update, as a formula cannot leave out hidden rows or join areas.`,
    "Choices made in the pane are written here as they stood.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Lays out the tables that are in no source, side by side, as formulas come to need them. */
class InputColumns {
  roles?: Area;

  constructor(
    private readonly sheet: SheetBuilder,
    private readonly references: Map<SheetArgument, string>,
    private readonly top: number,
    private column: number,
  ) {}

  formulaFor({ name, args }: SheetCall): { formula: string } {
    return leewayFormula(name, ...args.map((each) => this.referenceTo(each)));
  }

  private referenceTo(argument: SheetArgument): string | undefined {
    if (!argument || "value" in argument || this.references.has(argument)) return this.references.get(argument);
    const reference =
      "stack" in argument
        ? this.putStack(argument)
        : argument.address
          ? sourceReference(argument)
          : this.putAlone(argument);
    this.references.set(argument, reference);
    return reference;
  }

  private putAlone(table: SheetTable): string {
    const { title, rows, call, isRoles } = table;
    const column = this.takeColumns(rows[0].length);
    this.sheet.put(this.top - 1, column, [[title]], { style: "title" });
    const area = this.putTable(table, this.top, column);
    if (isRoles) this.roles = area;
    // A result may get more rows, and the user may list more columns among the roles.
    return areaReference({ ...area, rowCount: rows.length + (call || isRoles ? ROOM.rows : 0) }, "absolute");
  }

  private putStack({ stack }: SheetStack): string {
    const columnCount = Math.max(...stack.map(({ rows }) => rows[0].length)) + ROOM.columns;
    const column = this.takeColumns(columnCount);
    let row = this.top - 1;
    for (const table of stack) {
      this.sheet.put(row, column, [[table.title]], { style: "title" });
      this.putTable(table, row + 1, column);
      row += 1 + table.rows.length + (table.address || table.call ? ROOM.rows : 1);
    }
    return areaReference({ row: this.top - 1, column, rowCount: row - this.top + 1, columnCount }, "absolute");
  }

  private putTable(table: SheetTable, row: number, column: number): Area {
    const { rows, address, call, shown } = table;
    const formula = call ? this.formulaFor(call) : address && { formula: `=${sourceReference(table)}` };
    this.sheet.put(row, column, formula ? [[formula]] : rows);
    if (shown)
      this.sheet.put(row + shown.row, column + rows[0].length - 1, [
        [{ formula: `=${this.referenceTo(shown.setting)}` }],
      ]);
    this.sheet.formatTable(row, column, rows, rows.length - 1, call ? COLUMNS_OF[call.name] : table.columns);
    return { row, column, rowCount: rows.length, columnCount: rows[0].length };
  }

  private takeColumns(count: number): number {
    const first = this.column;
    this.column += count + 1;
    return first;
  }
}

function sourceReference({ address, marksBlanks }: SheetTable): string {
  const reference = formulaReference(address as Address);
  return marksBlanks ? `IF(ISBLANK(${reference}),"",${reference})` : reference;
}
