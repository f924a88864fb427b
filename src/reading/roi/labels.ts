import { FEWEST_DRAWS } from "../../bias/draws";
import { isMissing, isNonZero, keyOf } from "../cells";
import { type Column, type Sheet, columnMeaning, nameColumn } from "./columns";
import { fillDown } from "./groups";
import { readHeader } from "./headers";
import { metricColumn } from "./layouts/meridian-metrics";
import { isCentre, isUncertainty } from "./meanings";

/** Repeats the labels that were written once for a block of rows. */
export function withLabelsFilled(sheet: Sheet): Sheet {
  const names = columnMeaning(sheet.columns, "name");
  const levels = [metricColumn(sheet), columnMeaning(sheet.columns, "distribution")];
  if (levels.some(Boolean)) return fillDown(sheet, [nameColumn(sheet), ...levels]);
  const filled = names && headsBlocksOfDraws(names) ? fillDown(sheet, [names]) : sheet;
  // A Metric column that names measures rather than statistics tells tables apart, as a model's id does.
  return {
    ...filled,
    columns: filled.columns.map((column) => (column.meaning === "metric" ? { ...column, meaning: "slice" } : column)),
  };
}

/** Under a plain `value` or `mean`, a column such as `metric` may be all that says whether the figures are costs. */
export function withMeasureFromRows(sheet: Sheet): Sheet {
  const stating = sheet.columns.find(
    ({ header, cells }) =>
      /^(metric|measure|kpi|variable|parameter)$/.test(keyOf(header)) && cells.every((cell) => cell === cells[0]),
  );
  const measure = readHeader(stating?.cells[0] ?? null).measure;
  if (measure !== "cost" && measure !== "other") return sheet;
  const isUnstated = (column: Column): boolean =>
    (isCentre(column) || isUncertainty(column)) && (column.measure ?? "coefficient") === "coefficient";
  return { ...sheet, columns: sheet.columns.map((column) => (isUnstated(column) ? { ...column, measure } : column)) };
}

function headsBlocksOfDraws({ cells }: Column): boolean {
  let last = -FEWEST_DRAWS;
  for (let row = 0; row < cells.length; row++) {
    if (!isNonZero(cells[row]) || isMissing(cells[row])) continue;
    if (row - last < FEWEST_DRAWS) return false;
    last = row;
  }
  return typeof cells[0] === "string" && cells.length - last >= FEWEST_DRAWS;
}
