import { withAdoptedPlan } from "../../taskpane/review/changes";
import { sheetsBehind } from "../../taskpane/review/written-sheets";
import type { ArrivedSettings } from "../../taskpane/workbook/workbook";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const model = (search = "Search", unit = 1) => [
  ["Channel", "ROI", "SD", "Marginal ROI", "Spend"],
  ["TV", 3.4, 0.3, 2.2, 500_000 / unit],
  [search, 2.6, 0.25, 0.7, 300_000 / unit],
  ["Print", 0.6, 0.1, 0.4, 100_000 / unit],
];
const PLAN = [
  ["Channel", "Current spend", "Planned spend"],
  ["TV", 5000, 4500],
  ["Search", 3000, 3700],
  ["Print", 1000, 800],
];
const LIMITS = [
  ["Channel", "Max spend ($k)"],
  ["TV", 520],
];

async function opened(Model = model()) {
  const plain = await new PlainPane({ Model, Plan: PLAN, Limits: LIMITS }).open();
  await plain.select("Model!A1:E4");
  await plain.act((pane) => pane.change({ budget: { total: { size: 1, unit: "share" } } }));
  return plain;
}
const run = (plain, job) => plain.act((pane) => pane.run(`plan.${job}`, undefined));
const changes = async (plain) => (await run(plain, "suggest")).value.rows.map(({ change }) => Math.round(change));

async function expectSheetToAgree(plain: PlainPane) {
  const { rows } = (await run(plain, "suggest")).value;
  await plain.act((pane) => pane.writeSheet("plan.suggestionSheet", undefined));
  const written = plain.excel.sheet("Leeway allocation").values();
  const top = written.findIndex((row) => row[3] === "Planned spend");
  expect(written.slice(top + 1, top + 4).map((row) => row[2])).toEqual(
    rows.map(({ change }) => expect.closeTo(change, 6)),
  );
}

test("the total, the limits and the locks are saved, and reach a written formula", async () => {
  const plain = await opened();
  await plain.add("limits", "Limits!A1:B2");
  await plain.act((pane) => pane.choose({ locked: ["Print"] }));
  await plain.open();
  expect(await changes(plain)).toEqual([20_000, -20_000, 0]);
  await expectSheetToAgree(plain);
});

test("a written total is not mistaken beside spends in millions", async () => {
  const plain = await opened(model("Search", 500_000));
  await plain.act((pane) => pane.change({ budget: { total: { size: 0.95, unit: "share" }, limit: 0.2 } }));
  await expectSheetToAgree(plain);
});

test("a lock follows its channel, and one that fits none is a question that stops no verdict", async () => {
  const plain = await opened(model("Paid search"));
  await plain.act((pane) => pane.choose({ locked: ["PAID-SEARCH"] }));
  expect(await changes(plain)).toEqual([30_000, 0, -30_000]);
  await plain.act((pane) => pane.choose({ locked: ["Search"], unlist: { locked: ["PAID-SEARCH"] } }));
  const { refused, questions } = await run(plain, "suggest");
  expect(refused.code).toBe("choiceFitsNoChannel");
  expect(plain.verdicts().TV).toBe("resilient");
  await plain.act((pane) => pane.choose(questions[0].answers[0].change));
  expect(await changes(plain)).toEqual([30_000, 0, -30_000]);
});

test("a failing plan is trimmed in its own period, adopted as it was shown, and gives way to a new table", async () => {
  const plain = await opened();
  const judged = async () => (await run(plain, "judge")).value;
  await plain.add("plan", "Plan!A1:C4");
  expect((await judged()).outcome.verdict).toBe("not supported");
  const total = await run(plain, "trimmedTotal");
  await plain.act((pane) => pane.change({ budget: { total, isWithinPlan: true } }));
  expect(await changes(plain)).toEqual([0, 0, -200]);
  await expectSheetToAgree(plain);

  const { plan } = (await run(plain, "suggest")).value;
  const moves = [{ channel: "Print", current: 1000, change: -200 }];
  await plain.act((pane) => pane.change((review) => withAdoptedPlan(review, { moves, isPerPeriod: false })));
  expect((await judged()).outcome).toMatchObject({ verdict: "resilient", gain: plan.outcome.gain });
  await plain.act((pane) => pane.removeSource("plan"));
  expect((await judged()).lines).toHaveLength(1);
  await plain.add("plan", "Plan!A1:C4");
  expect((await judged()).lines).toHaveLength(3);
});

test("an adopted plan still stands in its table's place once its file is opened beside others", async () => {
  let arrive!: (arrived: ArrivedSettings) => void;
  const plain = await opened();
  await plain.add("plan", "Plan!A1:C4");
  const moves = [{ channel: "Print", current: 1000, change: -200 }];
  await plain.act((pane) => pane.change((review) => withAdoptedPlan(review, { moves, isPerPeriod: false })));
  await plain.act((pane) => pane.writeSheet("plan.sheet", undefined));
  await plain.open({ host: { onSettingsArrived: (listener) => ((arrive = listener), () => {}) } });
  await plain.act(() => arrive({ settings: plain.excel.settings, renamedTies: {} }));
  expect(plain.pane.review.name).toBe("Model (2)");
  expect((await run(plain, "judge")).value.lines).toHaveLength(1);
  expect(sheetsBehind(plain.pane)).toEqual([]);
});
