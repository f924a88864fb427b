import { countOf, formatMoney, formatNumber, formatPercent, quote, quotedList } from "../../format";
import type { GeoResult } from "../../geo/measure-test";
import { dateName } from "../../geo/panel";
import { normalQuantile } from "../../numerics/distributions";
import type { RegionalTest } from "../../reading/geo/geo-events";
import type { Regional } from "../../reading/geo/regional-table";
import { isRefused } from "../../refusal";
import { GEO_TEST_COLUMNS } from "../columns/geo";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, type ResultTable, blankRow, tabulate } from "../result-table";

/** What sentences need to know of the regional table. */
export type RegionalNames = Pick<Regional, "isNumbered" | "outcomeName" | "currency" | "measure">;

/** The result of GEOTEST, which is a `tests` table. */
export function geoTestsTable(tests: RegionalTest[], names: RegionalNames, face: Face): ResultTable {
  return tabulate(GEO_TEST_COLUMNS, tests, ({ stated: { channel, start, end }, markets, result }) => {
    const known = { channel, start, end, markets: markets.length || NOT_AVAILABLE, roiCounts: names.measure };
    if (isRefused(result))
      return { ...blankRow(GEO_TEST_COLUMNS, NOT_AVAILABLE), ...known, reading: say(result.refused, { face }) };
    const { spendChange = NOT_AVAILABLE, roi } = result;
    const [testRoi, testSe] = isRefused(roi) ? [NOT_AVAILABLE, NOT_AVAILABLE] : [roi.estimate, roi.se];
    const reading = [
      effectSentence(result, markets.length, names),
      isRefused(roi) ? say(roi.refused, { face }) : returnSentence(result, names.currency),
      ...result.notes.map((note) => say(note, { face })),
    ].join(" ");
    return { ...result, ...known, spendChange, testRoi, testSe, reading };
  });
}

/** "Sales in 5 markets came to 324,000 ± 9,100 less than 11 controls implied (-5.2%), from … to …." */
export function effectSentence(result: GeoResult, markets: number, names: RegionalNames): string {
  const { effect, effectSe, lift, controls, counted } = result;
  const [from, to] = counted.map((date) => dateName(names, date));
  const [amount, error] = [Math.abs(effect), effectSe].map((each) => formatMoney(each, names.currency));
  const gap = `${amount} ± ${error} ${effect < 0 ? "less" : "more"}`;
  return `${names.outcomeName === undefined ? "The outcome" : quote(names.outcomeName)} in ${countOf(markets, "market")} came to ${gap} than ${countOf(controls, "control")} implied (${formatPercent(lift)}), from ${from} to ${to}.`;
}

/** Empty when the test has no ROI. */
export function returnSentence({ roi, spendChange = 0, kind }: GeoResult, currency?: string): string {
  if (isRefused(roi)) return "";
  const [low, high] = [0.05, 0.95].map((share) => formatNumber(roi.estimate + normalQuantile(share) * roi.se));
  const spend = `${formatMoney(Math.abs(spendChange), currency)} of spend ${spendChange < 0 ? "withheld" : "added"}`;
  return `On ${spend}, that is ${kind === "whole" ? "an ROI" : "a marginal ROI"} of ${formatNumber(roi.estimate)}, and between ${low} and ${high} with 90% confidence.`;
}

export function placeboSentence({ effect, placebos }: GeoResult): string {
  const larger = placebos.filter((placebo) => Math.abs(placebo) >= Math.abs(effect)).length;
  return `Of ${placebos.length} groups of controls that had no test, ${larger === 0 ? "none" : larger} strayed as far.`;
}

/** How the regional table was read. */
export function tableSentence(regional: Regional): string {
  const { markets, dates, outcomeName, spends } = regional;
  const [first, last] = [dates[0], dates[dates.length - 1]].map((date) => dateName(regional, date));
  const headers = spends.map(({ name }) => name);
  const spend = headers.length > 0 ? `, with spend under ${quotedList(headers, 3)}` : "";
  return `Read ${outcomeName === undefined ? "sales" : quote(outcomeName)} in ${countOf(markets.length, "market")}, from ${first} to ${last}${spend}.`;
}
