import type { ShockTest } from "../../regression/shock-tests";
import type { Shock } from "../../regression/shocks";
import { NOT_SUPPLIED, type ResultTable, tabulate } from "../result-table";
import { sentences } from "./notes";

// The columns are public: users' formulas depend on their names and order.

/** The result of SHOCKS. With causes typed beside it, it is the `events` of SHOCKTESTS. */
export function shocksTable(shocks: Shock[], hasMarkets: boolean): ResultTable {
  return tabulate<Shock>(
    {
      Channel: ({ channel }) => channel,
      Start: ({ start }) => start,
      End: ({ end }) => end,
      "Usual spend": ({ usualSpend }) => usualSpend,
      Spend: ({ spend }) => spend,
      Cause: () => NOT_SUPPLIED,
      ...(hasMarkets && { Market: ({ market }: Shock) => market ?? NOT_SUPPLIED }),
    },
    shocks,
  );
}

/** The result of SHOCKTESTS, which is a `tests` table. */
export function shockTestsTable(tests: ShockTest[]): ResultTable {
  return tabulate<ShockTest>(
    {
      Channel: ({ event }) => event.channel,
      Kind: ({ kind }) => kind,
      Natural: () => true,
      Start: ({ event }) => event.start,
      End: ({ event }) => event.end,
      "Test ROI": ({ roi }) => roi,
      "Test SE": ({ se }) => se,
      Notes: ({ event: { cause, markets }, change }) =>
        sentences([{ code: "naturalExperiment", cause, change, markets }]),
    },
    tests,
  );
}
