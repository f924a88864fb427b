import { byChannel, rowsOf } from "./worksheet";

const HEADER = ["Channel", "ROI", "SD"];
const SPRING = [HEADER, ["Video", 2.6, 0.9], ["Paid search", 2.5, 0.2], ["Radio", 3, 0.2], ["Print", 2, null]];
const SUMMER = [
  HEADER,
  ["paid_search", 0.8, 0.2],
  ["Video", 2.5, 0.2],
  ["Radio", 3.1, 0.2],
  ["Cinema", 2, 0.1],
  ["Print", 3, 0.2],
];

describe("two tables", () => {
  const compared = byChannel("compare", { roi: SPRING, other: SUMMER });

  test("give the worst verdict, and say whether the estimate or only the interval moved", () => {
    expect(compared.Video).toMatchObject({
      Verdict: "fragile",
      "Favourable in": 2,
      Consistent: true,
      Reading: expect.stringContaining("down to how sure they are"),
    });
    expect(compared["Paid search"]).toMatchObject({
      Verdict: "not supported",
      Models: 2,
      "Favourable in": 1,
      "Lowest ROI": 0.8,
      "Highest ROI": 2.5,
      Consistent: false,
      Reading: expect.stringMatching(/estimate moved: 2.50 against 0.80.*more than it admits/),
    });
  });

  test("do not let agreement pass for a check", () => {
    expect(compared.Radio.Reading).toMatch(/resilient in both models.*can share a bias/);
  });

  test("say when only one model has a channel, or can assess it", () => {
    expect(compared.Cinema).toMatchObject({
      Models: 1,
      Consistent: "",
      Reading: expect.stringContaining("Only the second model"),
    });
    expect(compared.Print).toMatchObject({
      Models: 1,
      Reading: expect.stringContaining("could be worse in the first model"),
    });
  });
});

test("one table with a column that names the model is the same comparison", () => {
  const stacked = [
    ["Quarter", ...HEADER],
    ...SPRING.slice(1).map((row) => ["Q1", ...row]),
    ...SUMMER.slice(1).map((row) => ["Q2", ...row]),
  ];
  const figures = (named) => rowsOf("compare", named).map((row) => ({ ...row, Reading: "" }));
  expect(figures({ roi: stacked })).toEqual(figures({ roi: SPRING, other: SUMMER }));
});

test("many candidates are counted", () => {
  const roi = [
    ["rn", "solID", "total_spend", "roi_total", "boot_mean", "ci_low", "ci_up"],
    ...Array.from({ length: 12 }, (_, i) => ["video_S", `2_${i}_1`, 900, i < 5 ? 0.7 : 2.2, 2.1, 1.7, 2.5]),
  ];
  expect(rowsOf("compare", { roi })[0].Reading).toContain("Favourable in 7 of 12 models, and at worst not supported.");
});

test("one model, or a second that cannot be read, is refused", () => {
  expect(() => rowsOf("compare", { roi: SPRING })).toThrow(/only one model/);
  expect(() => rowsOf("compare", { roi: SPRING, other: [["Notes"], ["none"]] })).toThrow(/other|second/);
});
