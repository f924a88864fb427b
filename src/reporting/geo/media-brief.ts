import { formatDate, formatMoney, formatNumber } from "../../format";
import { RECENT_WEEKS } from "../../geo/design-tests";
import { CARRYOVER_WEEKS } from "../../geo/panel";
import type { StatedGeoTest } from "../../reading/geo/geo-events";
import type { Grid } from "../../reading/cells";
import type { SheetContent } from "../../sheet-content";
import { FORMATS } from "../number-formats";
import { SheetBuilder } from "../sheets/sheet-builder";
import { changeWords } from "./designs";
import type { KeptDesign } from "./kept-design";

export const GEO_WORDS = {
  purpose:
    "Change one channel's spend in some markets, and compare their sales with the rest. Leeway designs such a test from your past sales, and reads it once it has run.",
  table: "It needs sales by date and market, with at least five markets. The channel's spend can stand beside them.",
  keepTheDraw: "The markets were drawn at random. Swapping any for one that looks better makes the result unsafe.",
  stages: {
    running: "The result can be read once the regional sales reach the test's last date.",
    "carrying over":
      "The test has ended. Advertising carries over, so a result read before two more weeks are in errs low.",
    over: "The test has ended, and its sales are in.",
  },
  spendAsGiven: "The change in spend is as it was planned or typed. Edit the test if the real one differed.",
  cannotSee:
    "Leeway cannot see markets or dates that were chosen after looking at sales, or advertising that spilled into the controls.",
};

/** The sheet for the media team: where and when to change spend, and by how much. */
export function mediaBrief(design: KeptDesign, named: (date: number) => string, currency?: string): SheetContent {
  const { channel, markets, weeks, change, spendChange, se, start, end } = design;
  const sheet = new SheetBuilder("Regional test");
  sheet.put(0, 0, [[`A regional test of ${channel}`]], { style: "title" });
  const facts = [
    ["What to do", `${changeWords(change, channel)} in the markets below.`],
    ["First date", named(start)],
    ["Last date", `${named(end)}, after ${weeks} weeks. Then go back to the usual spend.`],
    [change < 0 ? "Spend withheld" : "Spend added", `About ${formatMoney(Math.abs(spendChange), currency)}`],
    ["Result", `${CARRYOVER_WEEKS} weeks after the last date, with an error of about ${formatNumber(se)} on the ROI`],
  ];
  sheet.put(2, 0, facts);
  const rules = [
    "Keep every other market as it is, and do not move withheld money to them.",
    `Keep other channels, prices and promotions alike in all markets, until ${CARRYOVER_WEEKS} weeks after the last date.`,
    GEO_WORDS.keepTheDraw,
    "Report what was really spent in each market, and any date on which this was not followed.",
  ];
  const rulesAt = 3 + facts.length;
  sheet.put(rulesAt, 0, [["For the result to hold"]], { style: "title" });
  sheet.put(
    rulesAt + 1,
    0,
    rules.map((rule) => [rule]),
  );

  const top = rulesAt + rules.length + 2;
  const table = [
    ["Market", "Usual spend a week", "Spend a week in the test", "Change in all"],
    ...markets.map(({ name, weeklySpend }) => [
      name,
      ...[1, 1 + change, change * weeks].map((times) => Math.round(times * weeklySpend)),
    ]),
  ];
  sheet.put(top, 0, table);
  sheet.formatTable(top, 0, table, markets.length);
  sheet.format({ row: top + 1, column: 1, rowCount: markets.length, columnCount: 3 }, { numberFormat: FORMATS.money });
  sheet.put(top + table.length + 1, 0, [[`Usual spend is from the last ${RECENT_WEEKS} weeks before the design.`]], {
    style: "note",
  });
  sheet.widen(0, 18);
  return sheet.content();
}

/** The table of events that GEOTEST reads as these tests. */
export function eventRows(tests: StatedGeoTest[], isNumbered: boolean): Grid {
  const date = (value: number | undefined): string | number =>
    value === undefined ? "" : isNumbered ? value : formatDate(value);
  return [
    ["Channel", "Market", "Start", "End", "Until", "Spend change", "Kind", "Exclude", "Accept", "Spend column"],
    ...tests.flatMap(
      ({ channel, markets, start, end, until, spendChange, repeats, kind, spend = "", exclude = [], accept = [] }) =>
        (repeats ? markets : [markets.join("; ")]).map((listed) => [
          ...[channel, listed, date(start), date(end), date(until)],
          ...[spendChange ?? "", kind ?? "", exclude.join("; "), accept.join("; "), spend],
        ]),
    ),
  ];
}
