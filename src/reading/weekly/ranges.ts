import { countOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import { isLabelledValues } from "../annotations";
import { type Cell, type Table, isBlankOrZero, isNonZero, textOf } from "../cells";
import { isLikelySerial, looksLikeDates } from "../dates";
import { dataRows, isFigure, isWords } from "./data-rows";
import { type Observations, type Source, readObservations } from "./observations";

/** The arguments of BENCHBIAS and PLANT: ranges of equal height, as in LINEST. */
export interface Ranges {
  outcome: Table;
  spend: Table;
  benchmark?: Table;
  controls?: Table;
}

export interface RangeObservations extends Observations {
  height: number;
  /** The index of the header row, if there is one. */
  header?: number;
}

const BENCHMARK = "benchmark";
/** Under one of these, serial numbers are dates however unevenly they are spaced. */
const DATE_HEADER = /^(date|week|day|month)([\s._]|$)/i;

export function readRanges(ranges: Ranges): RangeObservations {
  const given = Object.entries(ranges).filter((entry): entry is [string, Table] => isGiven(...entry));
  const table = sideBySide(given);
  const { rows } = table;
  const header = headerRow(table);
  const all = given
    .flatMap(([range, part]) =>
      part.rows[0].map((_, i, row) => ({ range, fallback: row.length > 1 ? `${range} column ${i + 1}` : range })),
    )
    .map(({ range, fallback }, position): Source & { range: string } => {
      const title = header === undefined ? null : rows[header][position];
      const name = isBlankOrZero(title, table) ? fallback : textOf(title);
      return { name, position, range, benchmark: range === BENCHMARK ? BENCHMARK : undefined };
    });
  const body = dataRows(table, header ?? -1, { outcome: 0 });

  const compared = header === undefined ? body.indexes : [header, ...body.indexes];
  const isSame = (a: Source, b: Source): boolean => compared.every((i) => rows[i][a.position] === rows[i][b.position]);
  const own = all.filter(({ range }) => range !== "controls");
  const controls = all
    .slice(2)
    .filter((source) => source.range !== "controls" || !own.some((other) => isSame(source, other)));
  const filled = controls.filter(({ position }) => compared.some((i) => !isBlankOrZero(rows[i][position], table)));
  for (const { name, position } of filled) {
    const cells = body.indexes.map((i) => rows[i][position]);
    if (
      looksLikeDates(cells) ||
      (DATE_HEADER.test(name) && cells.filter((cell) => isLikelySerial(Number(cell))).length > 0.9 * cells.length)
    )
      refuse(
        `${quote(name)} holds dates. Leave it out, or use BENCHMARKS, which turns a date into a trend and seasons.`,
      );
  }
  const sources = {
    outcome: all[0],
    channels: [all[1]],
    controls: filled,
    benchmarks: ranges.benchmark ? [BENCHMARK] : [],
  };
  return { ...readObservations(table, body, sources, "the ranges"), height: rows.length, header };
}

/** Controls that are one empty cell were left out, and Excel may pass that cell as 0. */
function isGiven(name: string, table: Table | undefined): boolean {
  if (!table) return false;
  return !(name === "controls" && table.rows.length === 1 && table.rows[0].every((cell) => isBlankOrZero(cell, table)));
}

function sideBySide(given: [string, Table][]): Table {
  const [[, outcome]] = given;
  let width = 0;
  for (const [name, { rows }] of given) {
    const columns = rows[0]?.length ?? 0;
    if (columns === 0) refuse(`${name} is empty. Give a range with one row for each observation.`);
    if (columns > 1 && (name === "outcome" || name === "spend"))
      refuse(`${name} has ${columns} columns. Give one column, with one row for each observation.`);
    if (rows.length !== outcome.rows.length) {
      refuse(
        `outcome has ${countOf(outcome.rows.length, "row")} but ${name} has ${countOf(rows.length, "row")}. Give ranges of equal height, with headers in all or in none.`,
      );
    }
    width += columns;
  }
  checkLimit("cells", width * outcome.rows.length);
  const parts = given.map(([, part]) => part.rows);
  const rows = outcome.rows.map((_, i) => {
    const row = new Array<Cell>(width);
    for (let p = 0, at = 0; p < parts.length; p++)
      for (let c = 0; c < parts[p][i].length; c++) row[at++] = parts[p][i][c];
    return row;
  });
  return { rows, blanksMayBeZero: outcome.blanksMayBeZero };
}

/** The fullest row of text above the first outcome or spend. Others there are titles. */
function headerRow({ rows }: Table): number | undefined {
  let best: { row?: number; filled: number } = { filled: 0 };
  for (let i = 0; i < rows.length; i++) {
    const [outcome, spend] = rows[i];
    if (isLabelledValues(rows[i]) && rows[i].some(isFigure)) continue;
    if (isFigure(outcome) || isFigure(spend)) {
      if (best.row === undefined && (isWords(outcome) || isWords(spend)))
        refuse(
          `Row ${i + 1} holds text in only one of outcome and spend. Give headers in all the ranges or in none, starting on the same row.`,
        );
      break;
    }
    const filled = rows[i].filter(isNonZero).length;
    if ((isWords(outcome) || isWords(spend)) && filled > best.filled) best = { row: i, filled };
  }
  return best.row;
}
