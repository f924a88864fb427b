import { eventsOf, readEventRows } from "../src/reading/weekly/events";
import { readWeekly } from "../src/reading/weekly/weekly-table";
import { orRefuse } from "../src/refusal";
import { testEvents } from "../src/regression/shock-tests";
import { findShocks } from "../src/regression/shocks";
import { regressWeekly } from "../src/regression/weekly-model";
import { shockTestsTable, shocksTable } from "../src/reporting/regression/shock-tables";
import { range } from "./boundary/arguments";
import { tableResult } from "./boundary/results";

/**
 * Weeks in which a channel's spend stopped, fell or rose abruptly. If you know why, they may be a natural experiment.
 * @customfunction SHOCKS SHOCKS
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role that names the outcome, the channels and the date.
 */
export function shocks(data: unknown[][], roles: unknown[][]): unknown[][] {
  return tableResult(() => {
    const weekly = readWeekly(range(data), range(roles));
    return shocksTable(findShocks(weekly), weekly.market !== undefined);
  });
}

/**
 * The ROI measured by weeks in which spend moved for a reason unrelated to demand. The result can feed VERDICTS as tests.
 * @customfunction SHOCKTESTS SHOCKTESTS
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role, as for REGRESSION.
 * @param events A table with Channel, Start, End and Cause, and optionally Market. Only rows with a cause count.
 */
export function shockTests(data: unknown[][], roles: unknown[][], events: unknown[][]): unknown[][] {
  return tableResult(() => {
    const weekly = readWeekly(range(data), range(roles));
    const caused = eventsOf(readEventRows(range(events)), weekly);
    return shockTestsTable(testEvents(regressWeekly(weekly), caused).map(orRefuse));
  });
}
