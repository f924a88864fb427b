import { judgeStudy } from "../../src/decisions/judge";
import type { Channel, Study } from "../../src/study/study";
import { reviewWorkbook } from "../../src/review/review-workbook";
import { ALARMS } from "../../src/review/sheets/summary";
import { sampleReview } from "../../src/samples/sample-review";
import { recalculated } from "./libreoffice";
import {
  STANDARD,
  drawn,
  everyKind,
  fitted,
  hostileStudy,
  lift,
  lognormalDraws,
  ofCosts,
  normal,
  optionsFor,
  studyOf,
  tested,
} from "./studies";
import { type Edits, Summary, edited, errorsIn, expectAgreement } from "./summary";
import { typedInto } from "./xlsx";

const repeated = (...runs: [value: number, count: number][]) =>
  Float64Array.from(runs.flatMap(([value, count]) => Array(count).fill(value)));
const price = (bias: number) => ({ name: "Price", k: 1, bias });

const sample = sampleReview();

const studies = {
  sample: sample.study,
  tested: tested(),
  costs: ofCosts(),
  doubtful: studyOf([
    normal("Shifts as sent", 1.6, 0.1, { rowShift: 0.3 }),
    normal("Shifts later", 2.4, 0.1, { rowShift: 0.3 }),
    normal("No level", 2, 0.2, { tests: [lift(1.2, 0.6, { tightestSe: 0.39 })] }),
    normal("Any", 0.3, 0.05),
  ]),
  conflicts: studyOf([
    normal("Dated", 3.4, 0.3, { tests: [lift(3.6, 0.15, { date: 1 }), lift(0.4, 0.15, { date: 2 })] }),
    normal("Undated", 1.9, 0.3, { tests: [lift(2.6, 0.15), lift(0.7, 0.15)] }),
    normal("Untested", 2, 0.2),
  ]),
  kinds: everyKind(),
  hostile: hostileStudy(),
  rows: studyOf(
    [1.6, 2.4, 3, 1.9, 2.2, 2.7, 2.1, 2.5, 2.8].map((roi, i) =>
      drawn(`Channel ${i}`, lognormalDraws(roi, 0.25, 101, i), { spend: 1000 * (i + 1), benchmark: price(0.1) }),
    ),
  ),
  quantiles: studyOf([fitted("Left", 1.2, 2, 2.4, { spend: 3 }), fitted("Even", 1.1, 1.4, 1.7, { spend: 5 })]),
  small: studyOf([normal("Search", 2, 0.2, { spend: 1 }), normal("Radio", 3, 0.2, { spend: 2 })]),
  awkward: studyOf([
    drawn("Dip", repeated([0.996, 16], [1.0005, 16], [3, 368])),
    drawn("Diverged", repeated([-90, 2], [-91, 2], [2, 48], [2.1, 48])),
    drawn("Far apart", repeated([1e-30, 9], [2, 45], [3, 46]), { breakEven: 0.5 }),
    normal("Loss", -0.4, 0.3),
  ]),
};

function changed(study: Study, changes: Record<number, Partial<Channel>>): Study {
  return { ...study, channels: study.channels.map((channel, i) => ({ ...channel, ...changes[i] })) };
}

const scenarios = {
  sent: ["kinds", {}],
  stale: ["sample", { breakEven: { 0: 7 } }],
  tested: ["tested", { confidence: 0.99, breakEven: { 0: 2.6, 1: 0.1, 3: 1.5, 4: 0.3 } }],
  costs: ["costs", { breakEven: { 0: 16, 1: 160 } }],
  doubtful: ["doubtful", { confidence: 0.97, breakEven: { 0: 0.5, 1: 1.7, 3: " Any" } }],
  stillConflict: ["conflicts", { breakEven: { 0: 1.3, 1: 0.2 } }],
  noConflict: ["conflicts", { breakEven: { 0: 9 } }],
  hostile: ["hostile", { confidence: 0.8 }],
  changed: [
    "kinds",
    {
      confidence: 0.975,
      heldSpread: 0.08,
      breakEven: { 0: 0.8, 3: 1.9, 4: 0.3, 5: 1.2, 7: 1.1 },
      bias: { 0: " None", 1: 0.61, 2: 0.041, 3: 0.02, 5: 0.3, 6: 0.11, 8: "Unbounded" },
      name: { 3: "Weather", 5: "Holidays" },
    },
  ],
  rows: ["rows", { breakEven: { 8: 2.2 }, bias: { 7: 0.9 }, heldSpread: 0 }],
  quantiles: ["quantiles", { confidence: 0.7, breakEven: { 0: 1.3 }, bias: { 1: 0.8 } }],
  awkward: ["awkward", { confidence: 0.95, breakEven: { 1: 2.05 } }],
  unfinished: ["awkward", { confidence: 0.95, breakEven: { 2: "any" } }],
  badRows: [
    "rows",
    {
      breakEven: { 0: null, 1: "one", 2: -1, 3: { error: "#N/A" }, 4: " " },
      bias: { 5: null, 6: -0.1, 7: { error: "#DIV/0!" } },
    },
  ],
  badText: ["rows", { bias: { 0: "high", 1: "22", 2: 1e300 }, name: { 3: { error: "#REF!" } }, breakEven: { 4: 0 } }],
  oneAny: ["small", { breakEven: { 0: "any" } }],
  confidence90: ["awkward", { confidence: 90 }],
  confidenceText: ["small", { confidence: "high" }],
  confidenceBlank: ["small", { confidence: null }],
  confidenceHalf: ["small", { confidence: 0.5 }],
  confidenceError: ["small", { confidence: { error: "#N/A" } }],
  heldSpread: ["awkward", { heldSpread: -0.05 }],
} satisfies Record<string, [keyof typeof studies, Edits]>;

const files = {} as Record<keyof typeof studies, Uint8Array>;
let after: Record<keyof typeof scenarios | "textInDraws" | "otherDraw", Summary>;

beforeAll(async () => {
  for (const [name, study] of Object.entries(studies))
    files[name as keyof typeof studies] = await reviewWorkbook(
      study,
      STANDARD,
      optionsFor(study, name === "sample" ? { plan: sample.plan, models: sample.models } : {}),
    );
  const typed = {
    ...Object.fromEntries(
      Object.entries(scenarios).map(([name, [study, edits]]) => [name, edited(files[study], edits)]),
    ),
    textInDraws: typedInto(files.rows, "Draws", { A9: "x" }),
    otherDraw: typedInto(files.rows, "Draws", { A9: 0.2 }),
  };
  const results = recalculated(Object.values(typed));
  after = Object.fromEntries(Object.keys(typed).map((name, i) => [name, new Summary(results[i])])) as typeof after;
}, 600_000);

describe("at the sender's inputs", () => {
  test("every kind of channel agrees with the core, and every check cell says so", () => {
    expectAgreement(after.sent, studies.kinds, STANDARD);
    expect(after.sent.row("Workings", "Check")).toEqual(Array(10).fill("agrees"));
    expect(after.sent.alarm).toBe("");
  });

  test("every stored value is the one that LibreOffice calculates", () => {
    const stored = Object.entries(new Summary(files.kinds).sheets).flatMap(([sheet, cells]) =>
      [...cells].flatMap(([address, { value, formula }]) => (formula ? { sheet, address, value } : [])),
    );
    const wrong = stored.filter(({ sheet, address, value }) => {
      const found = after.sent.sheets[sheet].get(address)?.value;
      if (typeof value === "string") return found !== value;
      return (
        typeof found === "string" ||
        !(Math.abs(Number(found) - Number(value)) <= 1e-9 * Math.max(1, Math.abs(Number(value))))
      );
    });
    expect(stored.length).toBeGreaterThan(20_000);
    expect(wrong.slice(0, 10)).toEqual([]);
  });
});

describe("after the recipient's changes", () => {
  test("confidence, held spread, break-evens and benchmarks all carry through", () => {
    const study = changed(studies.kinds, {
      0: { breakEven: 0.8, benchmark: undefined },
      1: { benchmark: { name: "Price", k: 2, bias: 0.61 } },
      2: { benchmark: { ...price(0.041), weak: true } },
      3: { breakEven: 1.9, benchmark: { name: "Weather", k: 1, bias: 0.02 } },
      4: { breakEven: 0.3 },
      5: { breakEven: 1.2, benchmark: { name: "Holidays", k: 1, bias: 0.3 } },
      6: { benchmark: price(0.11) },
      7: { breakEven: 1.1 },
      8: { benchmark: { name: "", k: 1, bias: "unbounded" } },
    });
    const standard = { confidence: 0.975, heldSpread: 0.08 };
    expectAgreement(after.changed, study, standard);
    expect(after.changed.at(1, "Verdict")).not.toBe(after.sent.at(1, "Verdict"));
    // Cinema has no figures, so unlike break-evens leave the portfolio without one.
    expect(after.changed.alarm).toBe(ALARMS.unusable);
  });

  test("a portfolio of draws follows its channels", () => {
    const study = changed(studies.rows, { 7: { benchmark: price(0.9) }, 8: { breakEven: 2.2 } });
    expect(judgeStudy(study, STANDARD).portfolio?.channel).toMatchObject({ method: "rows" });
    expectAgreement(after.rows, study, { ...STANDARD, heldSpread: 0 });
    expect(after.rows.alarm).toBe(ALARMS.changed);
  });

  test("a portfolio of fitted curves is overturned by a benchmark on only one of them", () => {
    const study = changed(studies.quantiles, {
      0: { breakEven: 1.3 },
      1: { benchmark: { name: "", k: 1, bias: 0.8 } },
    });
    expectAgreement(after.quantiles, study, { ...STANDARD, confidence: 0.7 });
    expect(after.quantiles.at(2, "Verdict")).toBe("overturned");
  });

  test("hostile names stay text in the sentences", () => {
    expectAgreement(after.hostile, studies.hostile, { ...STANDARD, confidence: 0.8 });
  });

  test("the search on spread finds the first crossing", () => {
    expectAgreement(after.awkward, changed(studies.awkward, { 1: { breakEven: 2.05 } }), {
      ...STANDARD,
      confidence: 0.95,
    });
    expect(after.awkward.at(0, "Tips on spread")).toBeCloseTo(0.00026, 5);
  });

  test("draws that clear break-even with a negative mean are refused, as the core refuses them", () => {
    expectAgreement(new Summary(files.awkward), studies.awkward, STANDARD);
    expect(after.unfinished.sentence(1)).toMatch(/cannot be assessed\. Most draws clear break-even/);
  });

  test("a search that runs out of rows says so, and shows no figure", () => {
    expect(after.unfinished.at(2, "Tips on spread")).toBe("not found");
    expect(after.unfinished.alarm).toMatch(/did not finish/);
    expect(errorsIn(after.unfinished)).toEqual([]);
  });

  test("lift tests confirm, fail and lend their gap at the new inputs", () => {
    const study = changed(studies.tested, {
      0: { breakEven: 2.6 },
      1: { breakEven: 0.1 },
      3: { breakEven: 1.5 },
      4: { breakEven: 0.3 },
    });
    expectAgreement(after.tested, study, { ...STANDARD, confidence: 0.99 });
    const verdicts = (summary: Summary) => [0, 1, 3].map((i) => summary.at(i, "Verdict"));
    expect(verdicts(new Summary(files.tested))).toEqual(["confirmed", "overturned", "confirmed"]);
    expect(verdicts(after.tested)).toEqual(["not supported", "confirmed", "not supported"]);
    expect(after.tested.text("Evidence")).toMatch(/TV\n[^]*?The channel loses money\.\n+Search/);
  });

  test("a model of costs takes a target cost", () => {
    expectAgreement(after.costs, changed(studies.costs, { 0: { breakEven: 2.5 }, 1: { breakEven: 0.25 } }), STANDARD);
    expect([after.costs.at(0, "Cost each"), after.costs.at(0, "Target cost")]).toEqual([expect.closeTo(40 / 1.8), 16]);
  });

  test("a doubt that depends on the inputs comes and goes as it does in the core", () => {
    const study = changed(studies.doubtful, { 0: { breakEven: 0.5 }, 1: { breakEven: 1.7 }, 3: { breakEven: 0 } });
    expectAgreement(new Summary(files.doubtful), studies.doubtful, STANDARD);
    expectAgreement(after.doubtful, study, { ...STANDARD, confidence: 0.97 });
    const lacking = (summary: Summary) => [0, 1, 2].map((i) => summary.at(i, "Verdict") === "not assessable");
    expect(lacking(new Summary(files.doubtful))).toEqual([true, false, true]);
    expect(lacking(after.doubtful)).toEqual([false, true, false]);
  });

  test("tests that conflict follow the inputs, and no verdict rests on the wrong one of them", () => {
    const verdicts = (summary: Summary) => [0, 1, 2].map((i) => summary.at(i, "Verdict"));
    expectAgreement(new Summary(files.conflicts), studies.conflicts, STANDARD);
    expect(verdicts(new Summary(files.conflicts))).toEqual(["overturned", "not assessable", "overturned"]);
    expect(verdicts(after.stillConflict).slice(0, 2)).toEqual(["overturned", "confirmed"]);
    expect(verdicts(after.noConflict)).toEqual(Array(3).fill("not assessable"));
  });

  test("actions, the plan, the comparison and the worth of tests are withdrawn, and say so", () => {
    const shown = (summary: Summary) =>
      ["Summary", "Reasons", "Evidence", "Requests"].map((sheet) => summary.text(sheet));
    const advice = [
      /Raise TV/,
      /^raise$/m,
      /Action: /,
      /plan is resilient/,
      /^540000$/m,
      /540,000/,
      /plan gains/,
      /models disagree/,
      /both models/,
      /^53600$/m,
      /Margin: 40%/,
    ];
    for (const words of advice) {
      expect(shown(new Summary(files.sample)).join("\n")).toMatch(words);
      expect(shown(after.stale).join("\n")).not.toMatch(words);
    }
    for (const text of shown(after.stale)) expect(text).toContain("Out of date");
    expect([after.stale.at(0, "Action"), after.stale.at(0, "Verdict")]).toEqual(["out of date", "not supported"]);
  });
});

describe("an input that cannot be used", () => {
  function expectUnassessed(summary: Summary, index: number, cause: RegExp) {
    expect(summary.at(index, "Verdict")).toBe("not assessable");
    expect(summary.sentence(index)).toMatch(cause);
    for (const header of [
      "Return",
      "Room for error",
      "Checked against",
      "Probability",
      "Tips on direction",
      "Tips on spread",
    ])
      expect(summary.at(index, header)).toBe("–");
    expect(summary.row("Workings", "Label")[index]).toMatch(/\(not assessable\)$/);
    expect(summary.row("Workings", "Room for error")[index]).toBe("");
    // The name's own sheet has nothing left to draw: its only numbers lie off the chart.
    const page = [...summary.page(index)!.values()];
    expect(page.filter(({ value }) => typeof value === "number" && value !== -1)).toEqual([]);
    expect(summary.alarm).toMatch(/An input is not usable/);
  }

  test("spoils its own row, the portfolio and the headline, and no other row", () => {
    const summary = after.badRows;
    for (const i of [0, 1, 2, 3, 4])
      expectUnassessed(summary, i, /break-even is not usable\. On the Inputs sheet, type/);
    for (const i of [5, 6, 7]) expectUnassessed(summary, i, /check is not usable/);
    expectUnassessed(summary, 9, /One of its channels/);
    expect(summary.at(8, "Verdict")).toBe("resilient");
    expect(summary.headline).toBe("1 of 9 channels is shown to pay with room to spare. 8 cannot be assessed.");
    expect(errorsIn(summary)).toEqual(
      [summary.input(3, "breakEven"), summary.input(7, "bias")].map((at) => `Inputs!${at}`),
    );
    for (const i of [0, 1, 2, 3]) expectUnassessed(after.badText, i, /check is not usable/);
  });

  test("a break-even of 0 is refused, since an empty cell reads as one", () => {
    expectUnassessed(after.badText, 4, /break-even is not usable/);
  });

  test("any effect for only one channel leaves no portfolio", () => {
    expectAgreement(after.oneAny, changed(studies.small, { 0: { breakEven: 0 } }), STANDARD);
    expect(after.oneAny.at(2, "Verdict")).toBe("not assessable");
  });

  test.each([
    "confidence90",
    "confidenceText",
    "confidenceBlank",
    "confidenceHalf",
    "confidenceError",
    "heldSpread",
  ] as const)("%s leaves no verdict", (name) => {
    const summary = after[name];
    const cause =
      name === "heldSpread" ? /allowance for noise is not a usable number/ : /confidence is not a usable number/;
    summary.row("Workings", "Verdict").forEach((_, i) => expectUnassessed(summary, i, cause));
    expect(summary.headline).toBe("No channel can be assessed.");
    expect(errorsIn(summary)).toHaveLength(name === "confidenceError" ? 1 : 0);
  });

  test("text among the draws is not counted as clearing break-even", () => {
    expectUnassessed(after.textInDraws, 0, /Draws sheet/);
    expectUnassessed(after.textInDraws, 9, /One of its channels/);
  });

  test("an altered draw fails the check", () => {
    expect(after.otherDraw.row("Workings", "Check").slice(0, 2)).toEqual(["DIFFERS", "agrees"]);
    expect(after.otherDraw.alarm).toMatch(/Do not rely on this copy/);
  });
});
