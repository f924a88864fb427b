import { actionsResult } from "../../src/analysis/results";
import { type Grid, keyOf } from "../../src/reading/cells";
import { readSingleChannel } from "../../src/reading/single-channel";
import { attempt, isRefused } from "../../src/refusal";
import { channelSheet } from "../../src/reporting/sheets/channel-sheet";
import { MOST_LIVE_CELLS, type WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import type { Address } from "../../src/sheet-content";
import { addressForFormula, reviewSheet, verdictsFormula } from "../worker/review-sheet";
import type { Workings } from "../worker/workings";

const HEADER_ROWS = 12;

export function verdictsSheet(workings: Workings): WrittenSheet {
  const verdicts = verdictsFormula(workings);
  const { table } = actionsResult(workings.analysis, "formula");
  return reviewSheet(workings, "Leeway verdicts", [
    verdicts,
    { ...verdicts, title: "Actions", name: "ACTIONS", table },
  ]);
}

/** The column of the model's table in which a function finds the very draws that the pane has for this channel. */
export function drawsColumn(workings: Workings, name: string): Address | undefined {
  const [source, table] = [workings.review.sources.roi, workings.table("roi")];
  const posterior = workings.assessed(name)?.channel.posterior;
  const whole = source && table && addressForFormula(workings, source, table);
  if (!whole || posterior?.kind !== "draws" || whole.rowCount > MOST_LIVE_CELLS) return undefined;
  const holdsThem = (rows: Grid): boolean => {
    const read = attempt(() => readSingleChannel({ rows, blanksMayBeZero: true }));
    return (
      !isRefused(read) &&
      read.sorted.length === posterior.sorted.length &&
      read.sorted.every((draw, i) => draw === posterior.sorted[i])
    );
  };
  const isHeadedSo = (column: number): boolean =>
    whole.columnCount === 1 || table.rows.slice(0, HEADER_ROWS).some((row) => keyOf(row[column]).includes(keyOf(name)));
  const column = table.rows[0].findIndex((_, i) => isHeadedSo(i) && holdsThem(table.rows.map((row) => [row[i] ?? 0])));
  const { sheet, row, rowCount } = whole;
  return column < 0 ? undefined : { sheet, row, rowCount, column: whole.column + column, columnCount: 1 };
}

/** A channel's own formulas where single functions can give its figures, and otherwise all the verdicts. */
export function oneChannelSheet(
  workings: Workings,
  { name, columnId }: { name: string; columnId?: string },
): WrittenSheet {
  const { typedEstimate: { roi, sd } = {}, writtenColumns } = workings.review;
  const judgement = workings.assessed(name);
  const source = writtenColumns?.find(({ id }) => id === columnId);
  const cells = source && workings.cellsOf(source);
  const isTyped = roi !== undefined && sd !== undefined;
  const from = isTyped ? { roi, sd } : cells && addressForFormula(workings, source, cells);
  return judgement && from
    ? { ...channelSheet(judgement, workings.analysis.standard, from), restsOn: "verdicts" }
    : verdictsSheet(workings);
}
