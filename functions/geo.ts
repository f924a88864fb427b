import { designRegionalTests, readRegionalTests } from "../src/analysis/regional";
import { chooseDesign } from "../src/decisions/choose-design";
import { readGeoEvents } from "../src/reading/geo/geo-events";
import { marketTexts } from "../src/reading/geo/names";
import { type Regional, readRegional } from "../src/reading/geo/regional-table";
import { looksNumeric } from "../src/reading/table/numbers";
import { readRoles } from "../src/reading/weekly/roles-table";
import { geoPlanTable } from "../src/reporting/geo/designs";
import { geoTestsTable } from "../src/reporting/geo/test-results";
import { channelName, number, optionalNumber, optionalRange, range } from "./boundary/arguments";
import { tableResult } from "./boundary/results";

/**
 * The ROI that a regional test measured, with an error from placebos. The result can feed VERDICTS as tests.
 * @customfunction GEOTEST GEOTEST
 * @param data Sales with a row for each date and market, and perhaps the spend; or with a column for each market.
 * @param events A table with Channel, Market, Start and End, and optionally Until, Spend change, Kind, Exclude and Accept.
 * @param [roles] A table headed Column and Role, where the headers of data leave a doubt.
 */
export function geoTest(data: unknown[][], events: unknown[][], roles?: unknown[][]): unknown[][] {
  return tableResult(() => {
    const regional = regionalFrom(data, roles);
    return geoTestsTable(readRegionalTests(regional, readGeoEvents(range(events), regional)), regional, "formula");
  });
}

/**
 * Regional tests of several sizes and lengths, each with its markets and the error that its ROI would have.
 * @customfunction GEOPLAN GEOPLAN
 * @param data Past sales with a row for each date and market, or with a column for each market.
 * @param spend The header of the channel's spend in data, or its national spend for a week.
 * @param [needed] The error to meet, such as the Test SE needed of ACTIONS.
 * @param [change] The change in the test markets' spend. Default -100%.
 * @param [roles] A table headed Column and Role, where the headers of data leave a doubt.
 * @param [exclude] The markets that cannot be tested.
 * @param [seed] A whole number. Another one draws other markets. Default 1.
 */
export function geoPlan(
  data: unknown[][],
  spend: unknown,
  needed?: unknown,
  change?: unknown,
  roles?: unknown[][],
  exclude?: unknown[][],
  seed?: unknown,
): unknown[][] {
  return tableResult(() => {
    const regional = regionalFrom(data, roles);
    const designed = designRegionalTests(regional, {
      spend: looksNumeric(range(spend).rows[0][0]) ? number(spend, "spend") : channelName(spend, "spend"),
      // An empty cell may arrive as 0.
      change: optionalNumber(change, "change") || undefined,
      exclude: marketTexts(optionalRange(exclude)),
      seed: optionalNumber(seed, "seed") || undefined,
    });
    const choice = chooseDesign(designed, { needed: optionalNumber(needed, "needed") || undefined });
    return geoPlanTable(choice, regional.currency);
  });
}

function regionalFrom(data: unknown, roles: unknown): Regional {
  const listed = optionalRange(roles);
  return readRegional(range(data), listed && readRoles(listed).roles);
}
