import fc from "fast-check";
import { decisionOf } from "../../src/bias/decision";
import { judgeStudy, judgementsOf } from "../../src/decisions/judge";
import { attempt, isRefused } from "../../src/refusal";
import { studyFrom } from "../analysis/analysis-of";
import { rectangular } from "../reading/roi/verdicts-of";

const NAMES = ["TV", "Search", "Social", "Radio"];
const FAVOUR = { fragile: 1, resilient: 2 };
const RUNS = { seed: 11, numRuns: 150 };

const hundredths = (min, max) => fc.integer({ min, max }).map((n) => n / 100);
const channel = fc.record({
  roi: hundredths(50, 700),
  sd: hundredths(5, 60),
  spend: fc.integer({ min: 100, max: 9000 }),
  margin: hundredths(20, 95),
  bias: hundredths(1, 70),
});
const channels = fc.array(channel, { minLength: 4, maxLength: 4 });
const index = fc.nat(3);

const summaryOf = (all, withMargins = false) => [
  ["Channel", "ROI", "SD", "Spend", ...(withMargins ? ["Margin"] : [])],
  ...all.map(({ roi, sd, spend, margin }, i) => [NAMES[i], roi, sd, spend, ...(withMargins ? [margin] : [])]),
];
const benchmarksOf = (all) => [["Channel", "Benchmark bias"], ...all.map(({ bias }, i) => [NAMES[i], bias])];

/** How favourable each verdict is. Anything withheld or unfavourable is 0. */
function favour(roi, details?, blank: 0 | null = null): Record<string, number> {
  const table = (rows) => ({
    rows: rectangular(rows).map((row) => row.map((cell) => cell ?? blank)),
    blanksMayBeZero: true,
  });
  const report = attempt(() =>
    judgeStudy(studyFrom({ roi: table(roi), details: details && [table(details)] }), decisionOf({})),
  );
  return isRefused(report)
    ? {}
    : Object.fromEntries(judgementsOf(report).map(({ channel, verdict }) => [channel.name, FAVOUR[verdict] ?? 0]));
}

/** The property would hold if everything were refused, so favourable verdicts are counted on both sides. */
function neverImproves<Input>(input: fc.Arbitrary<Input>, pair: (input: Input) => Record<string, number>[]) {
  const seen = [0, 0];
  fc.assert(
    fc.property(input, (given) => {
      const [before, after] = pair(given);
      [before, after].forEach((side, i) => (seen[i] += Number(Object.values(side).some(Boolean))));
      expect(Object.keys(after).filter((name) => after[name] > (before[name] ?? 0))).toEqual([]);
    }),
    RUNS,
  );
  expect(Math.min(...seen)).toBeGreaterThan(RUNS.numRuns / 4);
}

const remark = fc.constantFrom(
  ["Q3 results"],
  ["ROI by channel"],
  ["Source: finance"],
  ["Exported:", 45500],
  ["Gross margin", 0.4],
  ["Break-even 0.5"],
  ["Target ROAS: 1.2"],
  ["95% credible intervals"],
  ["All figures in %"],
  ["CPA campaigns"],
  ["# run 7"],
);

test("a title or a note never improves a verdict", () => {
  neverImproves(fc.tuple(channels, fc.boolean(), remark, fc.nat(5)), ([all, withMargins, row, place]) => {
    const table = summaryOf(all, withMargins);
    return [favour(table), favour(table.toSpliced(place, 0, row))];
  });
});

test("a subtotal never improves a verdict", () => {
  neverImproves(
    fc.tuple(
      channels,
      fc.constantFrom("Digital total", "Total digital", "Subtotal", "Summe Online", "Digital"),
      fc.constantFrom(2, 4),
    ),
    ([all, name, place]) => {
      const [, a, b] = all;
      const spend = a.spend + b.spend;
      const table = summaryOf(all);
      return [
        favour(table),
        favour(table.toSpliced(place, 0, [name, (a.roi * a.spend + b.roi * b.spend) / spend, 0.05, spend])),
      ];
    },
  );
});

test("an unrelated column never improves a verdict", () => {
  const header = fc.constantFrom(
    "Impressions",
    "Revenue",
    "Share of spend",
    "CTR",
    "Platform ROAS",
    "Short-term ROI",
    "Last year",
    "Rank",
    "Weeks",
    "Target GRPs",
    "Budget",
    "CPA",
    "Contribution",
    "Adstock",
  );
  const values = fc.array(fc.oneof(hundredths(1, 900), fc.integer({ min: 1, max: 1e6 })), {
    minLength: 4,
    maxLength: 4,
  });
  neverImproves(
    fc.tuple(channels, fc.boolean(), header, values, fc.nat(4)),
    ([all, withMargins, name, cells, place]) => {
      const table = summaryOf(all, withMargins);
      return [favour(table), favour(table.map((row, i) => row.toSpliced(place, 0, i === 0 ? name : cells[i - 1])))];
    },
  );
});

test("removing a margin never improves a verdict", () => {
  neverImproves(fc.tuple(channels, index), ([all, i]) => [
    favour(summaryOf(all, true)),
    favour(
      summaryOf(all.with(i, { ...all[i], margin: NaN }), true).map((row) =>
        row.map((cell) => (Number.isNaN(cell) ? null : cell)),
      ),
    ),
  ]);
});

test("a benchmark's losing its match never improves a verdict", () => {
  neverImproves(
    fc.tuple(channels, index, fc.constantFrom("Television", "Paid search", "Serch", "Meta", "Social 2", "tv_S", "x")),
    ([all, i, name]) => {
      const details = benchmarksOf(all);
      return [favour(summaryOf(all), details), favour(summaryOf(all), details.with(i + 1, [name, all[i].bias]))];
    },
  );
});

test("blanks as 0 never give a better verdict than blanks as null", () => {
  const holes = fc.array(fc.tuple(fc.nat(4), fc.nat(7)), { maxLength: 4 });
  neverImproves(fc.tuple(channels, fc.boolean(), holes), ([all, hasInterval, blanks]) => {
    const table = summaryOf(all, true).map((row, i) => {
      const { roi, sd, bias } = all[i - 1] ?? {};
      return i === 0
        ? [...row, "Benchmark bias", ...(hasInterval ? ["Lower 95%", "Upper 95%"] : [])]
        : [...row, bias, ...(hasInterval ? [roi - 2 * sd, roi + 2 * sd] : [])];
    });
    for (const [row, column] of blanks) table[row][column % table[row].length] = null;
    return [favour(table), favour(table, undefined, 0)];
  });
});
