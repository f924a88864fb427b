import type { Address } from "../../sheet-content";
import type { Book } from "../layout/book";
import type { SheetCell } from "../layout/sheet";
import { FUNCTIONS } from "./functions";
import { type Expression, parseFormula } from "./parse";
import { FormulaError, type Scalar, type Value, toNumber } from "./values";

const CELLS_PER_REPORT = 500;

/**
 * Gives every formula its result by calculating the very text that goes into the file. So nothing is written twice,
 * and a preview shows what a recalculation would.
 */
export function calculate(book: Book, onProgress: (share: number) => void): void {
  const sheets = new Map(book.sheets.map((sheet) => [sheet.name, sheet]));
  const ranges = new Map<string, Scalar[]>();

  function resultOf(cell: SheetCell | undefined, sheet: string): Scalar | FormulaError {
    if (cell?.formula !== undefined && cell.value === undefined) {
      const result = attempt(parseFormula(cell.formula), sheet);
      if (Array.isArray(result)) throw new Error(`This would need array entry: ${cell.formula}`);
      cell.value = cell.through && typeof result === "number" ? cell.through(result) : (result ?? 0);
    }
    return cell?.value ?? null;
  }

  function valueAt(sheet: string, row: number, column: number): Scalar {
    const result = resultOf(sheets.get(sheet)?.rows[row]?.[column], sheet);
    if (result instanceof FormulaError) throw result;
    return result;
  }

  function read({ sheet, row, column, rowCount, columnCount }: Address): Value {
    if (rowCount * columnCount === 1) return valueAt(sheet, row, column);
    const key = [sheet, row, column, rowCount, columnCount].join();
    const values =
      ranges.get(key) ??
      Array.from({ length: rowCount * columnCount }, (_, i) =>
        valueAt(sheet, row + Math.floor(i / columnCount), column + (i % columnCount)),
      );
    ranges.set(key, values);
    return values;
  }

  function attempt(expression: Expression, sheet: string): Value | FormulaError {
    try {
      return evaluate(expression, sheet);
    } catch (error) {
      if (error instanceof FormulaError) return error;
      throw error;
    }
  }

  function evaluate(expression: Expression, sheet: string): Value {
    if (expression.kind === "constant") return expression.value;
    if (expression.kind === "reference") return read({ ...expression.area, sheet: expression.sheet ?? sheet });
    if (expression.kind === "name") return read(book.addressOf(expression.name));
    const { name, operands } = expression;
    if (name === "IF") return evaluate(operands[toNumber(evaluate(operands[0], sheet)) ? 1 : 2], sheet);
    if (name === "ISNUMBER") return typeof attempt(operands[0], sheet) === "number";
    if (name === "IFERROR") {
      const result = attempt(operands[0], sheet);
      return result instanceof FormulaError ? evaluate(operands[1], sheet) : result;
    }
    if (!(name in FUNCTIONS)) throw new Error(`${name} is not among the functions that the workbook may use.`);
    return FUNCTIONS[name](...operands.map((operand) => evaluate(operand, sheet)));
  }

  // The last sheets hold what the first ones depend on, so going backwards spreads the work evenly.
  const formulas = [...book.sheets]
    .reverse()
    .flatMap(({ name, rows }) => rows.flat().flatMap((cell) => (cell.formula === undefined ? [] : { cell, name })));
  formulas.forEach(({ cell, name }, done) => {
    if (done % CELLS_PER_REPORT === 0) onProgress(done / formulas.length);
    resultOf(cell, name);
  });
}
