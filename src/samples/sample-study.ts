import type { Study } from "../study/study";
import { tableOf } from "../reading/cells";
import { buildStudy } from "../study/build-study";
import { detailsTable, wideDrawsTable } from "./sample-tables";

/** The sample model's draws with their spend, benchmarks and priors. */
export function sampleStudy(): Study {
  return buildStudy({ roi: tableOf(wideDrawsTable()), details: [tableOf(detailsTable())] });
}
