import { type StatedBrief, designRegionalTests, readRegionalTests } from "../../src/analysis/regional";
import { chooseDesign } from "../../src/decisions/choose-design";
import { isAssessed } from "../../src/decisions/judge";
import { testWorthOf } from "../../src/decisions/test-worth";
import { type Grid, tableOf } from "../../src/reading/cells";
import { readGeoEvents } from "../../src/reading/geo/geo-events";
import { readRegional } from "../../src/reading/geo/regional-table";
import { attempt, isRefused, orRefuse } from "../../src/refusal";
import { MEETING_TABLES } from "../../src/samples/budget-meeting";
import { SAMPLE_TEST, TRUE_SEARCH_ROI, regionalEvents, regionalTable } from "../../src/samples/regional-market";
import { analysisOf } from "../analysis/analysis-of";
import { WEEK, headed, regionalRows } from "./markets";

const rows = regionalRows({ dark: 0 });
const design = (brief: Partial<StatedBrief> = {}, table: Grid = headed(rows)) =>
  designRegionalTests(readRegional(tableOf(table)), { spend: "Spend", ...brief });
const namesOf = (brief?: Partial<StatedBrief>, table?: Grid) =>
  design(brief, table).designs.map(({ markets }) => markets.map(({ name }) => name));
const judged = (model: Grid, channel: string) =>
  analysisOf({ roi: tableOf(model) })
    .channels()
    .filter(isAssessed)
    .find((each) => each.channel.name === channel)!;

test("there is a design for each share and length, which withholds its markets' spend", () => {
  const { designs, kind } = design();
  expect(kind).toBe("whole");
  expect(designs.map(({ weeks }) => weeks)).toEqual([2, 4, 6, 8, 12, 2, 4, 6, 8, 12, 2, 4, 6, 8, 12]);
  [0.1, 0.25, 0.5].forEach((share, i) => expect(Math.abs(designs[5 * i].share / share - 1)).toBeLessThanOrEqual(0.2));
  const { markets, spendChange } = designs[6];
  const weekly = rows.filter(([date, name]) => date === WEEK(0) && markets.some((market) => market.name === name));
  expect(spendChange).toBeCloseTo(-4 * weekly.reduce((a, row) => a + row[3], 0));
});

test("the promised error is near the one that reading such a test gives", () => {
  const { markets, spendChange, se } = design().designs[7];
  const stated = { channel: "TV", markets: markets.map(({ name }) => name), start: WEEK(40), end: WEEK(45) };
  const [{ result }] = readRegionalTests(readRegional(tableOf(headed(rows).map((row) => row.slice(0, 3)))), [stated]);
  expect(orRefuse(se) / (orRefuse(result).effectSe / -spendChange)).toBeCloseTo(1, 0.7);
});

test("the draw depends on the seed and the exclusions, and not on the order of the rows", () => {
  expect(namesOf({}, headed([...rows].reverse()))).toEqual(namesOf());
  expect(namesOf({ seed: 2 })).not.toEqual(namesOf());
  const exclude = namesOf()[5];
  expect(
    namesOf({ exclude })
      .flat()
      .filter((name) => exclude.includes(name)),
  ).toEqual([]);
});

test("half the change has twice the error, and is marginal", () => {
  const half = design({ change: -0.5 });
  expect(half.kind).toBe("marginal");
  expect(half.designs[0].se).toBeCloseTo(2 * orRefuse(design().designs[0].se));
});

test("a length that the history cannot judge has no error, and is never enough", () => {
  const short = chooseDesign(design({}, headed(regionalRows({ weeks: 20 }))), { needed: 99 });
  expect(short.designs.slice(0, 5).map(({ isEnough }) => isEnough)).toEqual([true, true, true, undefined, undefined]);
  expect(short).toMatchObject({ ground: "smallestEnough", recommended: 0 });
});

test.each<[string, Partial<StatedBrief>, Grid?]>([
  ["geoChangeOutOfRange", { change: -50 }],
  ["geoChangeOutOfRange", { change: 50 }],
  ["geoWeeklySpendNotPositive", { spend: -5 }],
  ["geoUnknownSpend", { spend: "Radio spend" }],
  ["geoUnknownMarket", { exclude: ["Atlantis"] }],
  ["geoTooFewMarkets", {}, headed(regionalRows({ markets: 4 }))],
  ["geoHistoryTooShortToPlan", {}, headed(regionalRows({ weeks: 15 }))],
  ["geoOutcomeIsCount", {}, headed(rows, ["Week", "Region", "Orders", "Spend"])],
  ["geoNoRecentSpend", {}, headed(rows.map(([d, m, s, c]) => [d, m, s, d > WEEK(30) ? 0 : c]))],
])("refuses with %s", (...[code, brief, table]) => {
  const result = attempt(() => design(brief, table));
  expect(isRefused(result) && result.refused.code).toBe(code);
});

test("with a model, a design's cost is the return forgone, and a channel that surely pays is not worth testing", () => {
  const model = (roi: number): Grid => [
    ["Channel", "ROI", "SD", "Spend"],
    ["TV", roi, 0.4, 4e6],
  ];
  const tv = judged(model(1.3), "TV");
  const choice = chooseDesign(design(), { judged: tv });
  const best = choice.designs[choice.recommended!];
  expect(best.cost).toBeCloseTo(-0.3 * best.spendChange);
  expect(best.worth! / testWorthOf(tv).worth!).toBeGreaterThan(0.8);
  expect(best.worth).toBeLessThan(testWorthOf(tv).worth!);
  expect(chooseDesign(design(), { judged: judged(model(9), "TV") })).toMatchObject({ ground: "notWorthIt" });
});

test("the sample ran the test that is recommended for it, and that finds its true ROI", () => {
  const designed = design({ spend: "Search" }, regionalTable(false));
  const { designs, recommended } = chooseDesign(designed, { judged: judged(MEETING_TABLES.model.rows, "Search") });
  const { markets, weeks } = designs[recommended!];
  expect([markets.map(({ name }) => name), weeks]).toEqual([SAMPLE_TEST.markets, SAMPLE_TEST.weeks]);
  const later = readRegional(tableOf(regionalTable(true)));
  const [{ result }] = readRegionalTests(later, readGeoEvents(tableOf(regionalEvents()), later));
  const { estimate, se } = orRefuse(orRefuse(result).roi);
  expect(Math.abs(estimate - TRUE_SEARCH_ROI)).toBeLessThan(1.645 * se);
  expect(estimate + 1.645 * se).toBeLessThan(1);
});
