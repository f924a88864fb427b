import { seededRandom } from "../numerics/random";
import type { Grid } from "../reading/cells";
import { FORMATS } from "../reporting/number-formats";
import type { SheetContent } from "../sheet-content";
import { block, tableSheet } from "./table-sheet";

/** The budget meeting's model puts Search at 1.45. */
export const TRUE_SEARCH_ROI = 0.6;

const MARKETS = (
  "New York,Los Angeles,Chicago,Dallas,Houston,Atlanta,Philadelphia,Miami,Phoenix,Boston,Seattle,Detroit," +
  "Minneapolis,San Diego,Tampa,Denver,Baltimore,St Louis,Orlando,Charlotte,Portland,Pittsburgh,Austin,Nashville"
).split(",");
/** Monday 1 July 2024. */
const FIRST_WEEK = 45_474;
const WEEKS_BEFORE = 65;
const WEEKLY = { sales: 1_900_000, search: 1_250_000 / 13 };
/** The share of a week's return on Search that arrives in that week, the next, and the one after. */
const ARRIVING = [0.7, 0.2, 0.1];

/** The design that Leeway recommends for Search on the history. */
export const SAMPLE_TEST = {
  markets: ["Dallas", "Austin"],
  weeks: 2,
  start: FIRST_WEEK + 7 * WEEKS_BEFORE,
};

const WIDTHS = [12, 14, 12, 17];
const HEADERS = ["Week", "Market", "Sales ($)", "Search spend ($)"];
const BESIDE = HEADERS.length + 1;

/** Sales in markets that share a season and drift apart, up to the test or through it and its carryover. */
export function regionalTable(hasRun: boolean): Grid {
  const random = seededRandom(8);
  const weeks = WEEKS_BEFORE + SAMPLE_TEST.weeks + ARRIVING.length - 1;
  const drifting = (memory: number): number[] => {
    let level = random.normal();
    return Array.from({ length: weeks }, () => (level = memory * level + Math.sqrt(1 - memory ** 2) * random.normal()));
  };
  const trends = [drifting(0.9), drifting(0.9)];
  const weights = MARKETS.map((_, rank) => 1 / (rank + 5));
  const total = weights.reduce((a, b) => a + b);
  const byMarket = MARKETS.map((market, rank) => {
    const share = weights[rank] / total;
    const [swing, own, loads] = [0.1 + 0.03 * random.uniform(), drifting(0.3), trends.map(random.normal)];
    const usual = WEEKLY.search * share;
    const isDark = (week: number): boolean =>
      SAMPLE_TEST.markets.includes(market) && week >= WEEKS_BEFORE && week < WEEKS_BEFORE + SAMPLE_TEST.weeks;
    return own.map((noise, week) => {
      const drift = 0.004 * (loads[0] * trends[0][week] + loads[1] * trends[1][week]) + 0.0055 * noise;
      const lost = ARRIVING.reduce((sofar, part, lag) => sofar + (isDark(week - lag) ? part : 0), 0);
      const sales = WEEKLY.sales * share * (1 + swing * Math.sin((2 * Math.PI * (week - 10)) / 52) + drift);
      const row = [sales - lost * usual * TRUE_SEARCH_ROI, isDark(week) ? 0 : usual].map(Math.round);
      return [FIRST_WEEK + 7 * week, market, ...row];
    });
  });
  const shown = Array.from({ length: hasRun ? weeks : WEEKS_BEFORE }, (_, week) => week);
  return [HEADERS, ...shown.flatMap((week) => byMarket.map((rows) => rows[week]))];
}

export function regionalEvents(): Grid {
  const { markets, start, weeks } = SAMPLE_TEST;
  return [
    ["Channel", "Market", "Start", "End"],
    ["Search", markets.join(", "), start, start + 7 * weeks - 1],
  ];
}

/** The history to design a test on, and the same table once that test has run, with the test beside it. */
export function regionalSheets(): SheetContent[] {
  const later = tableSheet("Regions later", regionalTable(true));
  const events = regionalEvents();
  return [
    { ...tableSheet("Regions", regionalTable(false)), columnWidths: WIDTHS },
    {
      ...later,
      rows: later.rows.map((row, i) => (i < events.length ? [...row, null, ...events[i]] : row)),
      formats: [
        ...later.formats,
        { ...block(0, BESIDE, 1, 4), style: "header" },
        { ...block(1, BESIDE + 2, 1, 2), numberFormat: FORMATS.date },
      ],
      columnWidths: [...WIDTHS, 3, 10, 30, 12, 12],
    },
  ];
}
