import { Analysis } from "../analysis/analysis";
import { tableOf } from "../reading/cells";
import type { Study } from "../study/study";
import { detailsTable, wideDrawsTable } from "./sample-tables";

/** The sample model's draws with their spend, benchmarks and priors. */
export function sampleStudy(): Study {
  const sources = [
    { id: "roi", role: "roi", table: tableOf(wideDrawsTable()) },
    { id: "details", role: "details", table: tableOf(detailsTable()) },
  ] as const;
  return new Analysis({ sources: [...sources], choices: {} }).study();
}
