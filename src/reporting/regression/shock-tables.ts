import type { ShockTest } from "../../regression/shock-tests";
import type { Shock } from "../../regression/shocks";
import { SHOCK_COLUMNS, SHOCK_TEST_COLUMNS } from "../columns/weekly";
import { type ResultTable, tabulate } from "../result-table";
import { sentences } from "./notes";

/** The result of SHOCKS. With causes typed beside it, it is the `events` of SHOCKTESTS. */
export function shocksTable(shocks: Shock[], hasMarkets: boolean): ResultTable {
  const table = tabulate(SHOCK_COLUMNS, shocks, {
    channel: ({ channel }) => channel,
    start: ({ start }) => start,
    end: ({ end }) => end,
    usualSpend: ({ usualSpend }) => usualSpend,
    spend: ({ spend }) => spend,
    cause: () => undefined,
    market: ({ market }) => market,
  });
  return hasMarkets ? table : table.map((row) => row.slice(0, -1));
}

/** The result of SHOCKTESTS, which is a `tests` table. */
export function shockTestsTable(tests: ShockTest[]): ResultTable {
  return tabulate(SHOCK_TEST_COLUMNS, tests, {
    channel: ({ event }) => event.channel,
    kind: ({ kind }) => kind,
    natural: () => true,
    start: ({ event }) => event.start,
    end: ({ event }) => event.end,
    testRoi: ({ roi }) => roi,
    testSe: ({ se }) => se,
    notes: ({ event: { cause, markets }, change }) =>
      sentences([{ code: "naturalExperiment", cause, change, markets }]),
  });
}
