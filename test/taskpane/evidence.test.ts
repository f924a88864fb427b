import { normalPosterior } from "../../src/bias/posterior";
import { type Assessed, judge } from "../../src/decisions/judge";
import { tableOf } from "../../src/reading/cells";
import { proposeRoles } from "../../src/reading/weekly/propose-roles";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { testsBesideModel } from "../../src/reporting/decisions/lift-tests";
import { verdictRuns } from "../../src/reporting/regression/across-carryovers";
import { acrossCarryoversSentence } from "../../src/reporting/regression/plain-words";
import { OUTAGE, knownTruthMarket } from "../../src/samples/known-truth-market";
import { rolesByColumn, withOwnSettings } from "../../taskpane/weekly/roles-draft";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const market = knownTruthMarket();
const ROLES: ColumnRole[] = [
  { column: "Week", role: "date" },
  { column: "Revenue", role: "outcome" },
  ...["TV", "Search", "Social"].map((column): ColumnRole => ({ column, role: "channel" })),
  { column: "Discount", role: "confounder" },
  { column: "Rival ads", role: "confounder" },
];
const WEEKLY = { sheet: "Weekly", row: 0, column: 0, rowCount: market.length, columnCount: market[0].length };

async function reviewOfMarket(sheets = {}) {
  const user = await new PlainPane({ Weekly: market, ...sheets }).open();
  await user.act((pane) => pane.startReview("weekly", [WEEKLY]));
  await user.act((pane) => pane.change({ roles: ROLES }));
  return user;
}

describe("across carryovers", () => {
  const across = (user: PlainPane, name: string) => user.act((pane) => pane.run("weekly.across", name));

  test("the verdict is the review's own, with its margin and its natural experiments", async () => {
    const user = await reviewOfMarket();
    await user.act((pane) => pane.change({ events: [OUTAGE], choices: { margin: 0.47 } }));
    for (const name of ["TV", "Search", "Social"]) {
      const used = (await across(user, name)).find(({ isUsed }) => isUsed);
      expect(used?.judged?.verdict).toBe(user.verdicts()[name]);
    }
    const points = await across(user, "TV");
    expect(verdictRuns(points)[0]).toMatchObject({ from: 0.35, verdict: "not supported" });
    expect(acrossCarryoversSentence(points)).toMatch(/depends on it.*not supported/);
  });

  test("a model keeps its own ROI, and a channel that it lacks has no verdict", async () => {
    const model = [
      ["Channel", "ROI", "SD"],
      ["tv", 0.5, 0.1],
      ["Search", 3, 0.1],
    ];
    const user = await reviewOfMarket({ Model: model });
    await user.add("roi", "Model!A1:C3");
    await user.act((pane) => pane.choose({ dismissed: ["Social"] }));
    expect(verdictRuns(await across(user, "TV"))).toMatchObject([{ verdict: "not supported", loses: true }]);
    const unjudged = await across(user, "Social");
    expect([unjudged.length > 0, verdictRuns(unjudged)]).toEqual([true, []]);
  });
});

describe("natural experiments", () => {
  const candidates = async (user: PlainPane) =>
    (await user.act((pane) => pane.run("experiments.natural", undefined))).candidates;

  test("nothing of a result reaches the view until there is a sound cause", async () => {
    const user = await reviewOfMarket();
    const { cause, ...weeks } = OUTAGE;
    expect(await candidates(user)).toEqual([{ ...weeks, move: "Spend stopped, from a usual 7,060 a week." }]);
    await user.act((pane) => pane.change({ events: [{ ...weeks, cause: "Sales were slow" }] }));
    expect((await candidates(user))[0].outcome).toEqual({ kind: "useless", sentence: expect.not.stringMatching(/\d/) });
    expect(user.verdicts().Social).toBe("resilient");
    await user.act((pane) => pane.change({ events: [{ ...weeks, cause }] }));
    expect((await candidates(user))[0].outcome).toMatchObject({ kind: "measured", modelName: "Social" });
    expect(user.verdicts().Social).toBe("overturned");
  });

  test("one that was set aside counts again once the model has its channel", async () => {
    const model = [
      ["Channel", "ROI", "SD"],
      ["TV", 3, 0.1],
    ];
    const user = await reviewOfMarket({ Model: model });
    await user.add("roi", "Model!A1");
    await user.act((pane) => pane.change({ events: [OUTAGE], choices: { dismissed: ["Search", "Social"] } }));
    expect(user.verdicts()).toEqual({ TV: "resilient" });
    await user.act(() => user.excel.edit("Model!A3", [["Social", 3, 0.1]]));
    expect(user.verdicts().Social).toBe("overturned");
  });

  test("ordinary weeks measure nothing, and an event whose channel has gone stops the verdicts", async () => {
    const user = await reviewOfMarket();
    await user.act((pane) => pane.change({ events: [OUTAGE, { ...OUTAGE, channel: "TV" }] }));
    expect((await candidates(user)).map(({ outcome }) => outcome?.kind)).toEqual(["measured", "useless"]);
    expect(user.verdicts()).toMatchObject({ Social: "overturned" });
    await user.act((pane) => pane.change({ roles: ROLES.filter(({ column }) => column !== "Social") }));
    expect([user.verdicts(), user.reasons()]).toEqual([{}, expect.stringMatching(/"Social".*See Evidence/)]);
    expect((await candidates(user)).find(({ channel }) => channel === "Social")?.outcome?.kind).toBe("broken");
  });
});

test.each([0.8, 0.9, 0.975])(
  "at %d, a test's bar lies to one side of break-even just as its finding says",
  (confidence) => {
    for (let roi = 0.05; roi < 2; roi += 0.1) {
      const tests = [{ kind: "whole" as const, isNatural: false, roi, se: 0.3 }];
      const channel = { name: "TV", posterior: normalPosterior(1.5, 0.5), breakEven: 1, tests, notes: [] };
      const judgement = judge(channel, { confidence, heldSpread: 0 }) as Assessed;
      const [, { low, high }] = testsBesideModel(judgement, confidence)[0].ranges;
      const { finding } = judgement.tests[0];
      expect([low > 1, high < 1]).toEqual([finding === "clears", finding === "loses"]);
    }
  },
);

test("a test of a cost model is typed as a cost, and is worded as one", async () => {
  const rows = [
    ["Channel", "Median CPA", "Lower 90%", "Upper 90%"],
    ["TV", 40, 35, 46],
  ];
  const user = await new PlainPane({ Model: rows }).open();
  await user.select("Model!A1:D2");
  const typedTests = [{ channel: "TV", kind: "whole" as const, value: 80, se: 8 }];
  await user.act((pane) => pane.change({ typedTests, choices: { targetCost: 55 } }));
  const [{ sentences }] = await user.act((pane) => pane.run("experiments.findings", undefined));
  expect(sentences[0]).toContain("each conversion costs about 80, against a target of 55. So it loses money");
});

test("the roles form keeps what was confirmed, leaves a new column unused, and names a lost one", () => {
  const season: ColumnRole = { column: "Week", role: "confounder" };
  const saved = [season, ...ROLES, { column: "Price", role: "confounder" as const }];
  const { listings, repeats, lost } = rolesByColumn(proposeRoles(tableOf(market)), saved);
  expect(listings).toEqual([...ROLES, { column: "Demand", role: "ignore" }]);
  expect([repeats, lost]).toEqual([[season], ["Price"]]);
  const ofAnotherTable = ROLES.map((each) => ({ ...each, column: `Old ${each.column}` }));
  const proposals = proposeRoles(tableOf(market));
  expect(rolesByColumn(proposals, ofAnotherTable)).toEqual(rolesByColumn(proposals, undefined));
  expect(withOwnSettings({ column: "TV", role: "control", carryover: 0.4, zeros: "real" })).toEqual({
    column: "TV",
    role: "control",
    zeros: "real",
  });
});
