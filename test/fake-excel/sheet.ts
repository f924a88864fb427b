import type { Cell, Grid } from "../../src/reading/cells";
import type { Area } from "../../src/sheet-content";

export const SHEET_ROWS = 1_048_576;
export const SHEET_COLUMNS = 16_384;

/** Reads "B2", "$B$2:$C$9", "B:C" or "2:5". */
export function parseArea(reference: string): Area {
  const [first, last = first] = reference.split(":").map((corner) => {
    const [, letters, digits] = /^\$?([A-Z]*)\$?(\d*)$/.exec(corner) ?? [];
    if (!letters && !digits) throw new Error(`"${reference}" is not a reference.`);
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    return { row: Number(digits), column };
  });
  const [top, left] = [first.row || 1, first.column || 1];
  const [bottom, right] = [last.row || SHEET_ROWS, last.column || SHEET_COLUMNS];
  return { row: top - 1, column: left - 1, rowCount: bottom - top + 1, columnCount: right - left + 1 };
}

export interface PlacedFormula {
  row: number;
  column: number;
  formula: string;
  /** One cell, or all that it spills. */
  result: Grid;
  /** The message that comes with an error. */
  message?: string;
}

export class Sheet {
  readonly id = `{${crypto.randomUUID()}}`;
  formulas: PlacedFormula[] = [];
  /** Counted from 0. */
  hiddenRows = new Set<number>();
  /** Every format that was set, in order, such as `{ area, property: "Font.Bold", value: true }`. */
  formats: { area: Area; property: string; value: unknown }[] = [];
  pictures: Record<string, unknown>[] = [];
  showGridlines = true;
  isHidden = false;
  private constants: Cell[][] = [];

  constructor(public name: string) {}

  put(row: number, column: number, cell: Cell | { formula: string; result?: Grid }) {
    this.formulas = this.formulas.filter((placed) => placed.row !== row || placed.column !== column);
    const isFormula = typeof cell === "object" && cell !== null && "formula" in cell;
    if (isFormula) this.formulas.push({ result: [[{ error: "#BUSY!" }]], ...cell, row, column });
    (this.constants[row] ??= [])[column] = isFormula ? null : cell;
  }

  /** Returns the function that brings the cells back to how they are now, and says whether they had changed. */
  remember(): () => boolean {
    const entered = () =>
      JSON.stringify([this.constants, this.formulas.map(({ row, column, formula }) => [row, column, formula])]);
    const constants = this.constants.map((cells) => cells.slice());
    const formulas = this.formulas.map((placed) => ({ ...placed }));
    const hiddenRows = new Set(this.hiddenRows);
    return () => {
      const before = entered();
      Object.assign(this, { constants, formulas, hiddenRows });
      return entered() !== before;
    };
  }

  /** Empties the sheet, and returns what `put` needs to fill it again. */
  takeAll(): { row: number; column: number; content: Cell | PlacedFormula }[] {
    const constants = this.constants.flatMap((cells, row) =>
      cells.flatMap((content, column) => (content === null ? [] : { row, column, content })),
    );
    const formulas = this.formulas.map((placed) => ({ row: placed.row, column: placed.column, content: placed }));
    this.constants = [];
    this.formulas = [];
    return [...constants, ...formulas];
  }

  /** What a formula shows: its result, or #SPILL! when other cells are in the way. */
  shown(placed: PlacedFormula): Grid {
    const { row, column, result } = placed;
    const covers = (other: PlacedFormula) => result[other.row - row]?.[other.column - column] !== undefined;
    const blocked =
      this.formulas.some((other) => other !== placed && covers(other)) ||
      result.some((cells, r) => cells.some((_, c) => (this.constants[row + r]?.[column + c] ?? null) !== null));
    return blocked ? [[{ error: "#SPILL!" }]] : result;
  }

  /** The values in an area, by default from A1 to the last cell in use. */
  values(area: Area = this.fromA1()): Grid {
    // `Array.from` would take most of the time of a test with 100,000 rows.
    const grid: Grid = [];
    for (let r = 0; r < area.rowCount; r++) {
      const cells: Cell[] = (grid[r] = []);
      for (let c = 0; c < area.columnCount; c++) cells.push(this.constants[area.row + r]?.[area.column + c] ?? null);
    }
    this.forEachResult((row, column, cell) => {
      if (grid[row - area.row]?.[column - area.column] !== undefined) grid[row - area.row][column - area.column] = cell;
    });
    return grid;
  }

  /** The smallest area that holds all the values in `area`. */
  usedPart(area: Area = parseArea("A:XFD")): Area | undefined {
    let [top, left, bottom, right] = [Infinity, Infinity, -1, -1];
    const visit = (row: number, column: number, cell: Cell) => {
      if (cell === null || row < area.row || row >= area.row + area.rowCount) return;
      if (column < area.column || column >= area.column + area.columnCount) return;
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
      [left, right] = [Math.min(left, column), Math.max(right, column)];
    };
    this.constants.forEach((cells, row) => cells.forEach((cell, column) => visit(row, column, cell)));
    this.forEachResult(visit);
    if (bottom < 0) return undefined;
    return { row: top, column: left, rowCount: bottom - top + 1, columnCount: right - left + 1 };
  }

  private fromA1(): Area {
    const used = this.usedPart();
    if (!used) return { row: 0, column: 0, rowCount: 0, columnCount: 0 };
    return { row: 0, column: 0, rowCount: used.row + used.rowCount, columnCount: used.column + used.columnCount };
  }

  private forEachResult(visit: (row: number, column: number, cell: Cell) => void) {
    for (const placed of this.formulas)
      this.shown(placed).forEach((cells, r) =>
        cells.forEach((cell, c) => visit(placed.row + r, placed.column + c, cell)),
      );
  }
}
