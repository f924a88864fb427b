import { Analysis } from "../../src/analysis/analysis";
import { type Grid, tableOf } from "../../src/reading/cells";
import { type TableKind, tableKind } from "../../src/reading/table-kind";
import { attempt, isRefused } from "../../src/refusal";
import type { Workings } from "../worker/workings";

export const jobs = {
  kind: (_: Workings, rows: Grid): TableKind | undefined => tableKind(tableOf(rows)),

  /** The channel whose draws a column holds, if the table around it holds other channels' too. */
  channelAmongOthers(
    _: Workings,
    { rows, column }: { rows: Grid; column: number },
  ): { channel: string; others: string[] } | undefined {
    const namesIn = (grid: Grid): string[] => {
      const analysis = new Analysis({ sources: [{ id: "roi", role: "roi", table: tableOf(grid) }], choices: {} });
      const index = attempt(() => analysis.index());
      return isRefused(index) ? [] : index.names;
    };
    const [own, all] = [namesIn(rows.map((row) => [row[column]])), namesIn(rows)];
    const isAmongOthers = own.length === 1 && all.length > 1 && all.includes(own[0]);
    return isAmongOthers ? { channel: own[0], others: all.filter((name) => name !== own[0]) } : undefined;
  },
};
