import { countOf } from "../../format";
import { isLabelledValues, isSummaryLabel, isTotalLabel, isUnitsRow } from "../annotations";
import { type Cell, type Table, isError, isMissing, isNonZero } from "../cells";
import { isDateText } from "../dates";
import { filledRowIndexes } from "../empty-rows";
import { looksNumeric } from "../numbers";

/** The columns, where known, that help to tell data from everything else. */
export interface Landmarks {
  outcome?: number;
  date?: number;
  market?: number;
}

export interface DataRows {
  indexes: number[];
  notes: string[];
}

/** A pivot table's subtotal, such as "North Total". */
const SUBTOTAL = /\stotals?\s*:?\s*$/i;
const SAMPLE = 50;

/** The rows below `header` that are observations: not empty, and not a note, a repeated header or a total. */
export function dataRows(table: Table, header: number, landmarks: Landmarks): DataRows {
  const { rows } = table;
  const withFigures: Cell[][] = [];
  for (let i = header + 1; i < rows.length; i++) if (hasFigure(rows[i])) withFigures.push(rows[i]);
  const holdsFigures = remembered((column) => {
    const sample = withFigures.slice(0, SAMPLE).map((row) => row[column]);
    return sample.filter(isFigure).length > sample.filter(isWords).length;
  });
  const isNeverZero = remembered((column) => withFigures.every((row) => row[column] !== 0));

  const isNote = (row: Cell[]): boolean => {
    if (typeof row[0] === "string" && row[0].startsWith("# ")) return true;
    if (isLabelledValues(row) && holdsFigures(row.findIndex(isNonZero))) return true;
    if (hasFigure(row) || !row.some(isWords)) return false;
    // A name beside nothing but zeros is an observation, unless those zeros must be empty cells.
    if (landmarks.outcome === undefined || row[landmarks.outcome] !== 0) return true;
    return row.some((cell, column) =>
      cell === 0 ? table.blanksMayBeZero && isNeverZero(column) : isWords(cell) && holdsFigures(column),
    );
  };
  const isTotal = (row: Cell[]): boolean =>
    row.some((cell, column) => {
      if (typeof cell !== "string" || !isSummaryLabel(cell)) return false;
      const saysTotal = isTotalLabel(cell) || SUBTOTAL.test(cell);
      if (column === landmarks.market && saysTotal) return true;
      if (landmarks.date !== undefined) return !isFigure(row[landmarks.date]);
      const isFirst = !row.slice(0, column).some(isNonZero);
      return isFirst && (saysTotal || holdsFigures(column));
    });

  // The usual row, known without reading its text: it starts with a number, and no date or market can label it a total.
  const isPlainObservation = (row: Cell[]): boolean =>
    typeof row[0] === "number" && row[0] !== 0 && landmarks.market === undefined && landmarks.date === undefined;

  const kept: number[] = [];
  const skipped = { notes: 0, totals: 0 };
  for (let i = header + 1; i < rows.length; i++) {
    if (isPlainObservation(rows[i])) kept.push(i);
    else if (isNote(rows[i]) || (i === header + 1 && isUnitsRow(rows[i]) && rows[i][landmarks.outcome ?? 0] !== 0))
      skipped.notes++;
    else if (isTotal(rows[i])) skipped.totals++;
    else kept.push(i);
  }
  return {
    indexes: filledRowIndexes({ ...table, rows: kept.map((i) => rows[i]) }).map((i) => kept[i]),
    notes: [
      skipped.totals > 0 ? `Skipped ${countOf(skipped.totals, "total row")}.` : "",
      skipped.notes > 0 ? `Skipped ${countOf(skipped.notes, "row")} of notes or headers.` : "",
    ].filter(Boolean),
  };
}

/** Text that is neither a number, a date nor a way of writing "no value". */
export function isWords(cell: Cell): boolean {
  return typeof cell === "string" && !isMissing(cell) && !isFigure(cell);
}

/** Something that only an observation would hold. A 0 is not, since it may be an empty cell. */
export function isFigure(cell: Cell): boolean {
  if (typeof cell === "string") return /\d/.test(cell) && (looksNumeric(cell) || isDateText(cell));
  return typeof cell === "number" ? cell !== 0 : typeof cell === "boolean" || isError(cell);
}

function hasFigure(row: Cell[]): boolean {
  return row.some((cell) => typeof cell === "number" && cell !== 0) || row.some(isFigure);
}

function remembered(test: (column: number) => boolean): (column: number) => boolean {
  const known: boolean[] = [];
  return (column) => (known[column] ??= test(column));
}
