import { normalPosterior } from "../../../src/bias/posterior";
import { adviceFor } from "../../../src/decisions/actions";
import { amountsOf } from "../../../src/decisions/allocation";
import { compareModels } from "../../../src/decisions/compare";
import { type Assessed, judgeStudy } from "../../../src/decisions/judge";
import { judgePlan } from "../../../src/decisions/plan";
import { basisOf } from "../../../src/reporting/decisions/basis";
import { evidenceOf } from "../../../src/reporting/decisions/evidence";
import { plainSentenceFor } from "../../../src/reporting/decisions/plain-sentences";
import { requestsFor, testsToRun } from "../../../src/reporting/decisions/requests";
import { openingPoints, openingSentences, verdictLine } from "../../../src/reporting/decisions/summary";
import type { Channel, Study } from "../../../src/study/study";
import { STANDARD, lift, normal, studyOf } from "../../review/studies";

const price = (bias: number, more = {}) => ({ benchmark: { name: "Price", k: 1, bias, ...more } });
const next = (roi: number) => ({ marginal: normalPosterior(roi, 0.05) });
const report = (...channels: Study["channels"]) => judgeStudy(studyOf(channels), STANDARD);
const judged = (channel: Channel) => report(channel).channels[0] as Assessed;
const unusable = { name: "Cinema", spend: 10, refused: { code: "namesakes" } } as const;

describe("the opening", () => {
  test("says how much spend to raise, keep, test and reduce", () => {
    const all = report(
      normal("TV", 3, 0.1, { spend: 4000, ...price(0.1), ...next(2.5) }),
      normal("Email", 3, 0.1, { spend: 1000 }),
      normal("Search", 1.1, 0.2, { spend: 2000 }),
      normal("Video", 1.3, 0.1, { spend: 1000 }),
      normal("Social", 0.5, 0.1, { spend: 1990 }),
      unusable,
    );
    expect(openingSentences({ channels: all.channels, advice: adviceFor(all) }, "€")).toEqual([
      "2 of 6 channels are shown to pay with room to spare. Nothing has checked 1 of them. 1 cannot be assessed.",
      expect.stringMatching(/^Raise TV\. Spend so far: €4,000 \(40%\)\. /),
      expect.stringMatching(/^Keep Email\. Spend so far: €1,000 \(10%\)\. /),
      expect.stringMatching(/^Test Search and Video\. Spend so far: €3,000 \(30%\)\. /),
      expect.stringMatching(/^Reduce Social\. Spend so far: €1,990 \(20%\)\. /),
      expect.stringMatching(/^Check the figures for Cinema\. Spend so far: €10 \(under 1%\)\. /),
    ]);
  });

  test("gives no amount while a spend is missing, and warns of a missing margin", () => {
    const some = report(normal("A", 3, 0.1, { spend: 5, isOnRevenue: true }), normal("B", 3, 0.1));
    const points = openingPoints({ channels: some.channels, advice: adviceFor(some) });
    expect(points.map(({ lead }) => lead)).toEqual(["Keep A and B.", "No raise or cut yet.", "A margin is missing."]);
    expect(points[0].detail).not.toMatch(/\d/);
  });

  test.each([
    [[1], "This channel is not shown to pay with room to spare."],
    [[3], "This channel is shown to pay with room to spare. Nothing has checked that."],
    [[1, 1], "No channel is shown to pay with room to spare."],
    [[3, 1], "1 of 2 channels is shown to pay with room to spare. Nothing has checked that."],
  ])("counts ROIs of %j in good English", (rois, line) => {
    expect(verdictLine(report(...rois.map((roi, i) => normal(`C${i}`, roi, 0.1))).channels)).toBe(line);
  });

  test.each([
    [{ ...next(3), ...price(0.1) }, "The plan is resilient."],
    [{ ...next(1.3), ...price(0.05) }, "The plan is fragile."],
    [next(3), "The plan is resilient, but unchecked."],
    [{ ...next(3), ...price(0.9) }, "The plan is overturned."],
    [next(1), "The plan is not supported."],
    [next(0.5), "The plan is not supported."],
    [{}, "The plan is not assessable."],
  ])("heads a plan with its verdict, and says when nothing has checked it: %#", (facts, lead) => {
    const one = report(normal("TV", 4, 0.1, facts));
    const plan = judgePlan(one, { moves: [{ channel: "TV", change: 100, current: 10_000 }], notes: [] });
    expect(openingPoints({ channels: one.channels, plan })[0].lead).toBe(lead);
  });

  test("gives each action its amount, and says what they come to", () => {
    const all = report(
      normal("TV", 3, 0.1, { spend: 4000, ...price(0.1), ...next(2.5) }),
      normal("Email", 3, 0.1, { spend: 1000, ...price(0.1), ...next(2.5) }),
      normal("Social", 0.5, 0.1, { spend: 2000 }),
    );
    const advice = adviceFor(all);
    const points = openingPoints(
      { ...all, advice, amounts: amountsOf({ ...all, advice }), period: "2026", isSent: true },
      "€",
    );
    expect(points.map(({ lead, detail }) => `${lead} ${detail}`)).toEqual([
      expect.stringMatching(/^Raise TV and Email by €1,500 in all\. TV by €1,200 and Email by €300\. /),
      expect.stringMatching(/^Reduce Social by €600\. /),
      expect.stringMatching(/ rises by €900\. .* 2026\./),
    ]);
  });

  test("says what a plan moves, for what period, and with every caution", () => {
    const one = report(normal("TV", 4, 0.1, { spend: 2_000_000, ...next(3), ...price(0.1) }));
    const told = (change: number, current: number) => {
      const plan = judgePlan(one, { moves: [{ channel: "TV", change, current }], notes: [] });
      return openingPoints({ channels: [], plan, period: "2026", isSent: true })[0].detail;
    };
    expect(told(1_500_000, 2_000_000)).toMatch(/raises TV by 1,500,000.* rises by 1,500,000.* 2026.* over 50%/);
    expect(told(4000, 40_000)).toMatch(/plan's own period/);
  });

  test("names the channels on which models disagree", () => {
    const model = (name: string, roi: number) => ({
      name,
      study: studyOf([normal("TV", 3, 0.1), normal("Radio", roi, 0.1)]),
    });
    const told = (roi: number) =>
      openingPoints({ channels: [], comparison: compareModels([model("A", 2), model("B", roi)], STANDARD) })[0];
    expect(told(1)).toEqual({ lead: "The 2 models disagree.", detail: "They differ on whether Radio pays." });
    expect(told(3).lead).toBe("The 2 models differ on the returns.");
    expect(told(2.1).lead).toBe("The 2 models agree.");
  });
});

test.each([
  [[{ margin: 0.4 }, { margin: 0.4 }], /^40%$/],
  [[{ margin: 0.45 }, { margin: 0.3 }], /^30% to 45%, by channel$/],
  [[{ breakEven: 2.5 }], /break-even return of 2\.50$/],
  [[{ isOnRevenue: true }], /before costs of goods/],
  [[{ target: 40 }], /target cost/],
])("the margin that is stated is the one that was used: %j", (facts, words) => {
  const study = studyOf(facts.map((each, i) => normal(`C${i}`, 3, 0.1, each)));
  expect(basisOf(study).find(({ label }) => label === "Margin")?.value).toMatch(words);
});

test("a benchmark that is no sound check is evidence only when it overturns", () => {
  const evidence = (facts: Partial<Channel>) => evidenceOf(judged(normal("TV", 2, 0.1, facts)));
  expect(evidence(price(0.1))).toEqual({ against: "Price", error: 0.1 });
  expect(evidence(price(0.1, { weak: true }))).toEqual({ against: "nothing" });
  expect(evidence(price(1.94, { weak: true }))).toEqual({ against: "Price", error: 1 });
  expect(evidence({ ...price(0.1), tests: [lift(1.5, 0.1)] })).toEqual({ against: "its own test", error: 0.25 });
});

test.each([
  [price(1.94), /could explain all of its sales, so do not count on it\.$/],
  [next(0.7), /Extra spend on it loses money\.$/],
  [{ target: 40, tests: [lift(0.5, 0.1)] }, /a cost of 80\.00 per conversion, against a target of 40\.00\.$/],
])("a plain sentence speaks in sales and costs: %#", (facts, words) => {
  expect(plainSentenceFor(judged(normal("TV", 2, 0.1, facts)), STANDARD, "pane")).toMatch(words);
});

describe("requests", () => {
  const asked = (facts: Partial<Channel>, tool?: string) =>
    requestsFor([judged(normal("TV", 3, 0.1, { spend: 1, ...next(2), ...facts }))], {
      tool,
      wantsSpend: true,
      wantsActions: true,
    }).map(({ what }) => what);

  test("ask a tool only for what it has", () => {
    expect(asked({})).toEqual(["The weekly data", "The modeller's starting assumption", "The model's full results"]);
    expect(asked({}, "Robyn")).toEqual(["The weekly data"]);
    expect(asked({ prior: "none" })).toEqual(["The weekly data"]);
  });

  test("never ask for what was given, or for what a test has settled", () => {
    expect(asked(price(0.1), "Robyn")).toEqual([]);
    expect(asked(price(0.1, { weak: true }), "Robyn")).toEqual(["A more telling factor"]);
    expect(asked({ tests: [lift(3, 0.2)] })).toEqual([]);
  });

  test("rank tests by their worth, not by spend", () => {
    const all = report(
      normal("Large and safe", 2.2, 0.1, { spend: 1000 }),
      normal("Small and open", 1, 0.5, { spend: 200 }),
      normal("Plainly losing", 0.2, 0.05, { spend: 5000 }),
    );
    expect(testsToRun(adviceFor(all)).map(({ judgement }) => judgement.channel.name)).toEqual([
      "Small and open",
      "Large and safe",
    ]);
  });
});
