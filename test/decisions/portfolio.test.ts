import { normalCdf } from "../../src/numerics/distributions";
import { byChannel, rowsOf } from "./worksheet";

const HEADER = ["Channel", "ROI", "SD", "Spend", "Margin"];
const MIXED = [HEADER, ["Video", 6, 0.2, 500_000, 0.1], ["Search", 1.2, 0.05, 500_000, 1]];
const portfolioOf = (roi, more = {}) => byChannel("verdicts", { roi, ...more }).Portfolio;

test("a budget that loses money is not passed by averaging its break-evens", () => {
  // It returns 300,000 + 600,000 on 1,000,000.
  expect(portfolioOf(MIXED)).toMatchObject({
    Verdict: "not supported",
    ROI: expect.closeTo(3.6, 12),
    "Break-even": expect.closeTo(4, 12),
    Probability: expect.closeTo(normalCdf(-0.1 / 0.035), 12),
  });
});

test("its benchmark is weighed by what each channel returns after margin", () => {
  const details = [
    ["Channel", "Benchmark bias"],
    ["Video", 0.6],
    ["Search", 0.15],
  ];
  expect(portfolioOf(MIXED, { details })["Benchmark bias"]).toBeCloseTo(0.6 / 3 + (0.15 * 2) / 3, 12);
});

test("beside the model's own total, the benchmarks' shares still add up to 1", () => {
  const roi = [HEADER.slice(0, 4), ["Video", 3, 0.2, 100], ["Search", 3, 0.2, 100], ["All Channels", 4, 0.1, 1000]];
  const details = [
    ["Channel", "Benchmark bias"],
    ["Video", 0.8],
    ["Search", 0.8],
  ];
  expect(portfolioOf(roi, { details })).toMatchObject({
    ROI: 4,
    Verdict: "overturned",
    "Benchmark bias": expect.closeTo(0.8, 12),
  });
});

test("a channel that lowers it is named", () => {
  const roi = [HEADER.slice(0, 4), ["Video", 3, 0.2, 900], ["Search", 3, 0.2, 100]];
  expect(
    portfolioOf(roi, {
      details: [
        ["Channel", "Prior sd"],
        ["Search", 0.21],
      ],
    }),
  ).toMatchObject({
    Verdict: "prior-driven",
    Reading: expect.stringContaining('because "Search" is'),
  });
});

test.each([
  [["Search", 3, 0.2, null], '"Search" has no spend'],
  [["Search", 3, null, 100], '"Search" has no verdict'],
])("where there is none, the verdicts say why: %j", (row, reason) => {
  const rows = rowsOf("verdicts", { roi: [HEADER.slice(0, 4), ["Video", 3, 0.2, 900], row] });
  expect(rows.map(({ Channel }) => Channel)).toEqual(["Video", "Search"]);
  expect(rows[0].Reading).toContain(reason);
});

test("a model's own total has no verdict while a channel's margin is unknown", () => {
  const roi = [...MIXED, ["Radio", 2, 0.1, 9_000_000, "tbd"], ["All Channels", 12, 0.1, 10_000_000, null]];
  expect(portfolioOf(roi).Verdict).toBe("not assessable");
});
