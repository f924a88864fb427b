import { tableOf } from "../../src/reading/cells";
import { analysisOf } from "../analysis/analysis-of";

/** A table from one line: " / " parts the rows, and "|" the cells. */
export function typed(text: string) {
  const cellOf = (cell: string) => (cell === "" ? null : /^-?\d+\.?\d*$/.test(cell) ? Number(cell) : cell);
  const rows = text.split(" / ").map((row) => row.split("|").map(cellOf));
  const width = Math.max(...rows.map((row) => row.length));
  return tableOf(rows.map((row) => [...row, ...Array(width - row.length).fill(null)]));
}

export const MODEL =
  "Channel|ROI|SD|Marginal ROI|Spend / TV|3|0.3|2.2|1000000 / Search|1.3|0.3|0.6|800000 / Social|2.6|0.3|0.7|500000";

/** The analysis of some typed tables, beside the usual model unless they include one. */
export function analysed(tables: Record<string, string | string[]>, choices = {}) {
  const all = Object.entries({ roi: MODEL, ...tables }).map(([role, text]) => [role, [text].flat().map(typed)]);
  return analysisOf(Object.fromEntries(all), choices);
}
