import { sampleDraws } from "../../../src/samples/sample-model";
import { NA, figuresOf, verdictsOf } from "./verdicts-of";

const draws = sampleDraws(400).map((row) => row.slice(0, 3));
const names = ["TV", "Search", "Social"];
const spend = [
  ["Channel", "Spend"],
  ["TV", 5],
  ["Search", 3],
  ["Social", 2],
];
const clean = figuresOf([names, ...draws], { details: spend });
const led = (headers, lead: (i: number) => unknown[]) => [
  [...headers, ...names],
  ...draws.map((row, i) => [...lead(i), ...row]),
];
const long = draws.flatMap((row, i) => row.map((value, c) => [Math.floor(i / 200), i % 200, names[c], value]));
const across = names.map((name, c) => [name, ...draws.map((row) => row[c])]);

test.each([
  ["a pandas index, chain and draw", led([null, "chain", "draw"], (i) => [i, Math.floor(i / 200), i % 200])],
  ["posterior's dotted columns", led(["Unnamed: 0", ".chain", ".iteration", ".draw"], (i) => [i, 1, i + 1, i + 1])],
  ["a counter under any name", led(["sim no"], (i) => [i + 1])],
  ["a # column", led(["#"], (i) => [i + 1])],
  ["xarray's stacked samples", led(["sample"], (i) => [`(0, ${i})`])],
  [
    "one model, one date and a flag",
    led(["model", "date", "diverging"], (i) => ["v2", 45000, i === 3 ? "True" : "False"]),
  ],
  [
    "titles, gaps, notes and totals",
    [
      ["Q3 draws"],
      ["Version", 3],
      [],
      [null, ...names],
      ...draws.slice(0, 9).map((row) => [null, ...row]),
      [],
      ["chain 2 follows"],
      ...draws.slice(9).map((row) => [null, ...row]),
      ["Total", 144, 87, 66],
      ["Mean", 2.4, 1.4, 1.1],
      [],
      ["Source:", "the model"],
    ],
  ],
  ["a title that looks like headers", [["Metric", "ROI"], names, ...draws]],
  ["an empty column", [names, ...draws].map(([a, b, c]) => [a, null, b, c])],
  ["repeated headers", [names, ...draws.slice(0, 30), names, ...draws.slice(30)]],
  [
    "CmdStan",
    [
      ["# stan_version = 2"],
      ["lp__", "divergent__", "sigma", "beta[1]", ...names.map((name) => `roi[${name}]`)],
      ["# Diagonal of the mass matrix:"],
      ["# 0.5", 0.3, 0.2],
      ...draws.map((row, i) => [-i - 0.5, 0, 0.1 + i / 999, i / 7, ...row]),
      ["#"],
      ["#  Elapsed Time: 3 s"],
    ],
  ],
  ["numbers as text", [names, ...draws.map((row) => row.map((value) => value.toFixed(4).replace(".", ",")))]],
  ["a channel per row", across],
  [
    "a channel per row, under a title and draw numbers",
    [["Draws"], [], ["channel", ...draws.map((_, i) => i)], ...across],
  ],
  ["a channel per row, under draw names", [[null, ...draws.map((_, i) => `draw_${i}`)], ...across]],
  ["long draws", [["chain", "draw", "channel", "roi"], ...long]],
  ["long draws under other headers", [["chain", "draw", "Werbekanal", "Ergebnis"], ...long]],
  [
    "long draws beside a marginal ROI",
    [
      ["draw", "variable", "mroi", "ROAS"],
      ...long.map(([chain, draw, name, value]) => [chain * 200 + draw, name, value / 2, value]),
    ],
  ],
  [
    "long draws in another order, which still pair up",
    [
      ["chain", "draw", "channel", "value"],
      ...long.filter((row) => row[2] === "TV"),
      ...long.filter((row) => row[2] === "Search").reverse(),
      ...long.filter((row) => row[2] === "Social"),
    ],
  ],
  [
    "long draws with names in mixed case",
    [
      ["chain", "draw", "channel", "roi"],
      ...long.map((row, i) => (i > 90 ? row.with(2, ` ${String(row[2]).toLowerCase()}`) : row)),
    ],
  ],
])("reads %s as it reads the clean table", (_, rows) => {
  expect(figuresOf(rows, { details: spend })).toEqual(clean);
});

test("channels may share a name with a header that means something else", () => {
  const rows = verdictsOf([["Media", "SE", "Market"], ...draws]);
  expect(rows.map((row) => [row.Channel, row.ROI])).toEqual([
    ["Media", expect.closeTo(clean[0].ROI)],
    ["SE", expect.closeTo(clean[1].ROI)],
    ["Market", expect.closeTo(clean[2].ROI)],
  ]);
});

test("many channels in rows are not mistaken for many draws", () => {
  const rows = Array.from({ length: 30 }, (_, c) => [`Outlet ${c}`, ...draws.slice(0, 25).map((row) => row[0])]);
  expect(verdictsOf(rows).map((row) => row.Channel)).toEqual(rows.map(([name]) => name));
});

test.each([
  ["an error", NA, /#N\/A at row 6/],
  ["stray text", "oops", /"oops" at row 6/],
  ["a diverged draw", 900, /900.00 at row 6/],
])("%s spoils only its own channel", (_, cell, reason) => {
  const rows = [names, ...draws.with(4, draws[4].with(1, cell))];
  expect(figuresOf(rows, { details: spend })).toEqual([
    clean[0],
    expect.objectContaining({ Verdict: "not assessable", Probability: NA }),
    clean[2],
  ]);
  expect(verdictsOf(rows)[1].Reading).toMatch(reason);
});

test("two columns of one name are both refused", () => {
  expect(verdictsOf([["TV", "tv", "Social"], ...draws]).map((row) => row.Verdict)).toEqual([
    "not assessable",
    "not assessable",
    "not supported",
  ]);
});

test("draws that do not line up are added quantile by quantile, which is wider", () => {
  const gappy = verdictsOf([names, ...draws.with(4, draws[4].with(1, "NA"))], { details: spend }).at(-1);
  expect(gappy.High - gappy.Low).toBeGreaterThan(1.2 * (clean[3].High - clean[3].Low));
});

test.each([
  ["date", led(["date"], (i) => [45000 + 7 * i])],
  ["column 1", led([null], (i) => [45000 + 7 * i])],
  ["column 1", led([null], (i) => [`2024-01-${String((i % 28) + 1).padStart(2, "0")}`])],
  ["Week", led(["Week"], (i) => [i + 1])],
  ["wk_nbr", led(["wk_nbr"], (i) => [(i % 5) + 1])],
  ["geo", led(["geo"], (i) => [`Geo${i}`])],
  ["Gebiet", led(["Gebiet"], (i) => [i % 2 ? "Nord" : "Süd"])],
  ["cluster", [["cluster", "draw", "channel", "roi"], ...long.map((row) => row.with(0, Number(row[0]) + 1))]],
  ["scenario", [["scenario", "draw", "channel", "roi"], ...long.map((row) => row.with(0, row[0] ? "high" : "low"))]],
  ["channel", [["channel", ...draws.map((_, i) => 45000 + 7 * i)], ...across]],
])("rows that differ in %s are not draws", (column, rows) => {
  expect(() => verdictsOf(rows)).toThrow(new RegExp(`"${column}" takes \\d+ values`));
});

test("refuses columns with no names, and a table past the channel limit", () => {
  expect(() => verdictsOf(draws)).toThrow(/no headers/);
  const many = Array.from({ length: 501 }, (_, i) => `Outlet ${i}`);
  expect(() => verdictsOf([many, ...draws.map((row) => many.map(() => row[0]))])).toThrow(/limit of 500 channels/);
});

describe("a cost per acquisition", () => {
  const costs = [["channel", "cpa"], ...long.map(([, , name, value]) => [name, 40 / Number(value)])];

  test("is judged as target / cost against 1", () => {
    expect(figuresOf(costs, { breakEven: 40, details: spend })).toEqual(clean);
    expect(verdictsOf(costs, { breakEven: 40 })[0].Reading).toMatch(/target cost of 40/);
  });

  test("needs a target", () => {
    expect(() => verdictsOf(costs)).toThrow(/target/);
    expect(
      verdictsOf(costs, {
        details: [
          ["Channel", "Target"],
          ["TV", 40],
        ],
      }).map((row) => row.Verdict),
    ).toEqual(["resilient", "not assessable", "not assessable"]);
  });
});
