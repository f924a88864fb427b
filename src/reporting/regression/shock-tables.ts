import type { ShockTest } from "../../regression/shock-tests";
import type { Shock } from "../../regression/shocks";
import { SHOCK_COLUMNS, SHOCK_TEST_COLUMNS } from "../columns/weekly";
import { type ResultTable, tabulate } from "../result-table";
import { sentences } from "./notes";

/** The result of SHOCKS. With causes typed beside it, it is the `events` of SHOCKTESTS. */
export function shocksTable(shocks: Shock[], hasMarkets: boolean): ResultTable {
  const table = tabulate(SHOCK_COLUMNS, shocks, (shock) => ({ ...shock, cause: undefined, market: shock.market }));
  return hasMarkets ? table : table.map((row) => row.slice(0, -1));
}

/** The result of SHOCKTESTS, which is a `tests` table. */
export function shockTestsTable(tests: ShockTest[]): ResultTable {
  return tabulate(SHOCK_TEST_COLUMNS, tests, ({ event, kind, roi, se, change }) => {
    const { channel, start, end, cause, markets } = event;
    const notes = sentences([{ code: "naturalExperiment", cause, change, markets }]);
    return { channel, kind, natural: true, start, end, testRoi: roi, testSe: se, notes };
  });
}
