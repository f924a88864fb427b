import { Analysis } from "../../src/analysis/analysis";
import { type Grid, tableOf } from "../../src/reading/cells";
import { type TableKind, tableKind } from "../../src/reading/table-kind";
import { attempt, isRefused } from "../../src/refusal";
import type { Workings } from "../worker/workings";

/** One channel's draws among others', or figures that only the columns beside them tell apart. */
export type ColumnInTable = { is: "one channel"; channel: string; others: string[] } | { is: "part of a model" };

export const jobs = {
  kind: (_: Workings, rows: Grid): TableKind | undefined => tableKind(tableOf(rows)),

  /** Undefined where the table around a column adds nothing to it, or is no model. */
  columnInTable(_: Workings, { rows, column }: { rows: Grid; column: number }): ColumnInTable | undefined {
    const [own, all] = [namesIn(rows.map((row) => [row[column]])), namesIn(rows)];
    if (own.length === 1 && all.includes(own[0]))
      return all.length > 1
        ? { is: "one channel", channel: own[0], others: all.filter((name) => name !== own[0]) }
        : undefined;
    return tableKind(tableOf(rows)) === "roi" ? { is: "part of a model" } : undefined;
  },
};

function namesIn(rows: Grid): string[] {
  const analysis = new Analysis({ sources: [{ id: "roi", role: "roi", table: tableOf(rows) }], choices: {} });
  const index = attempt(() => analysis.index());
  return isRefused(index) ? [] : index.names;
}
