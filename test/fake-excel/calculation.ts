import type { Grid } from "../../src/reading/cells";
import type { Book } from "./book";
import { type Expression, parseFormula } from "./formula";
import type { FunctionResult } from "./functions";
import type { Sheet } from "./sheet";

export type CallFunction = (name: string, args: (Grid | undefined)[]) => Promise<FunctionResult>;

const LONGEST_CHAIN = 20;

/** Evaluates every formula until none changes, and returns the sheets on which a result did. */
export async function recalculate(book: Book, call: CallFunction): Promise<Set<Sheet>> {
  const changed = new Set<Sheet>();
  for (let pass = 0; pass < LONGEST_CHAIN; pass++) {
    const formulas = book.sheets.flatMap((sheet) => sheet.formulas.map((placed) => ({ sheet, placed })));
    const results = await Promise.all(
      formulas.map(({ sheet, placed }) => evaluate(parseFormula(placed.formula), { book, sheet, call })),
    );
    let settled = true;
    formulas.forEach(({ sheet, placed }, i) => {
      if (JSON.stringify(placed.result) !== JSON.stringify(results[i].rows)) {
        changed.add(sheet);
        settled = false;
      }
      Object.assign(placed, { result: results[i].rows, message: results[i].message });
    });
    if (settled) return changed;
  }
  throw new Error("The formulas never settle: one refers to itself.");
}

export async function evaluate(
  expression: Expression,
  scope: { book: Book; sheet: Sheet; call: CallFunction },
): Promise<FunctionResult> {
  if (expression.kind === "omitted") throw new Error("A formula is empty.");
  if (expression.kind === "constant") return { rows: expression.rows };
  if (expression.kind === "call") {
    const args = expression.args.map(async (arg) =>
      arg.kind === "omitted" ? undefined : (await evaluate(arg, scope)).rows,
    );
    return scope.call(expression.name, await Promise.all(args));
  }
  if (expression.kind === "name") {
    const defined = scope.book.findName(expression.name);
    return defined ? evaluate(parseFormula(defined.formula), scope) : { rows: [[{ error: "#NAME?" }]] };
  }
  const { sheet, area } = scope.book.locate(expression.reference, scope.sheet);
  if (!expression.spilled) return { rows: sheet.values(area) };
  const anchor = sheet.formulas.find(({ row, column }) => row === area.row && column === area.column);
  return { rows: anchor ? sheet.shown(anchor) : [[{ error: "#REF!" }]] };
}
