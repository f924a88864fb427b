import fc from "fast-check";
import type { Review } from "../../taskpane/review/review";
import { PlainPane } from "./plain-pane";
import version1 from "./settings-version-1.json";

jest.useFakeTimers();

const model = (channel: string) => [
  ["Channel", "ROI", "SD"],
  [channel, 2.6, 0.2],
  ["Search", 2.2, 0.2],
];
const SHEETS = { Q1: model("TV"), Q2: model("Radio"), Q3: model("Print") };
const liftTest = (channel: string) => ({ channel, kind: "whole" as const, value: 0.2, se: 0.1 });

async function start(plain: PlainPane, sheet: string) {
  await plain.act((pane) => pane.askFor("new"));
  await plain.select(`${sheet}!A1`);
  await plain.act((pane) => pane.takeSelection());
}
/** Two people who have opened a workbook with one review. */
async function twoAuthors() {
  const first = await new PlainPane(SHEETS).open();
  await start(first, "Q1");
  return [first, await first.coAuthor()];
}
const change = (plain: PlainPane, patch: Partial<Review>) => plain.act((pane) => pane.change(patch));
const saved = ({ excel }: PlainPane) => (excel.settings as { reviews: Review[] }).reviews;
const names = (reviews: Review[]) => reviews.map(({ name }) => name).sort();

test("each keeps the other's new review, under a name of its own, and stays in their own", async () => {
  const [first, second] = await twoAuthors();
  await start(first, "Q2");
  await start(second, "Q2");
  await change(first, { confidence: 0.8 });
  expect(
    saved(first)
      .map(({ confidence }) => confidence)
      .sort(),
  ).toEqual([0.8, 0.9, 0.9]);
  expect(names(saved(first))).toEqual(["Q1", "Q2", "Q2 (2)"]);
  expect(first.pane.review.id).not.toBe(second.pane.review.id);
});

test("changes to one review add up, and the later author is told", async () => {
  const [first, second] = await twoAuthors();
  const { share } = first.pane.review;
  await change(first, { confidence: 0.95, typedTests: [liftTest("TV")], share: { ...share, leftOut: ["TV"] } });
  await change(second, { confidence: 0.8, typedTests: [liftTest("Search")], share: { ...share, leftOut: ["Search"] } });
  expect(saved(first)).toMatchObject([{ confidence: 0.8, share: { leftOut: ["Search", "TV"] } }]);
  expect(second.verdicts()).toMatchObject({ TV: "overturned", Search: "overturned" });
  expect([first.pane.cautions, second.pane.cautions]).toEqual([[], [{ code: "reviewChangedByOthers" }]]);
});

test("an item that both have changed is there once", async () => {
  const [first, second] = await twoAuthors();
  await change(first, { typedTests: [liftTest("TV")] });
  await second.open({ asCoAuthor: true });
  await change(first, { typedTests: [{ ...liftTest("TV"), se: 0.2 }] });
  await change(second, { typedTests: [{ ...liftTest("TV"), se: 0.3 }] });
  expect(saved(first)[0].typedTests).toMatchObject([{ se: 0.3 }]);
});

test("a table that the other put in a source's place is read, and takes no answer about the old one", async () => {
  const [first, second] = await twoAuthors();
  await second.act(() => second.excel.insert("Q1!1:2"));
  await first.add("roi", "Q2!A1");
  await change(second, { choices: { margin: 0.9, tables: { roi: { units: "multiples" } } } });
  expect(Object.keys(second.verdicts())).toEqual(["Radio", "Search"]);
  expect(saved(first)[0].choices).toEqual({ margin: 0.9 });
});

test("a deleted review stays deleted, unless the other is working on it", async () => {
  const [first, second] = await twoAuthors();
  await start(second, "Q2");
  await first.act((pane) => pane.deleteReview());
  await change(second, { confidence: 0.8 });
  expect(names(saved(first))).toEqual(["Q2"]);

  await first.open({ asCoAuthor: true });
  await first.act((pane) => pane.deleteReview());
  await change(second, { confidence: 0.7 });
  expect(saved(first)).toMatchObject([{ name: "Q2", confidence: 0.7 }]);
});

test.each(["empty", "stale"])("a copy that Excel gives back %s takes nothing away", async (kind) => {
  const [plain] = await twoAuthors();
  const old = kind === "stale" ? plain.excel.settings : undefined;
  await plain.open({ host: { latestSettings: async () => old } });
  await change(plain, { confidence: 0.8 });
  await start(plain, "Q2");
  await change(plain, { confidence: 0.7 });
  expect(saved(plain).map(({ confidence }) => confidence)).toEqual([0.8, 0.7]);
});

test("settings of the oldest format are migrated once", async () => {
  const plain = new PlainPane(SHEETS);
  plain.excel.settings = version1;
  await plain.open({ host: { latestSettings: async () => version1 } });
  for (const confidence of [0.8, 0.7]) await change(plain, { confidence });
  expect(saved(plain)).toHaveLength(1);
});

test("what a newer Leeway has saved meanwhile is left as it is", async () => {
  const [plain] = await twoAuthors();
  plain.excel.settings = { version: 99 };
  await change(plain, { confidence: 0.8 });
  expect([plain.excel.settings, plain.pane.unreadable]).toMatchObject([{ version: 99 }, { isNewer: true }]);
});

test("in whatever order two people work, no review and no typed test is lost", async () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom("start", "open", "type", "type"), fc.nat()), {
    minLength: 8,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (walk) => {
      const authors = await twoAuthors();
      const typed = new Map([[authors[0].pane.review.id, [] as number[]]]);
      for (const [i, [who, action, pick]] of walk.entries()) {
        const plain = authors[who];
        const { reviews, review } = plain.pane;
        if (action === "start") await start(plain, `Q${1 + (pick % 3)}`);
        if (action === "start") typed.set(plain.pane.review.id, []);
        if (action === "open") await plain.act((pane) => pane.openReview(reviews[pick % reviews.length].id));
        if (action !== "type") continue;
        typed.get(review.id)!.push(i);
        await change(plain, { typedTests: [...(review.typedTests ?? []), { ...liftTest("Search"), value: i }] });
      }
      const values = ({ typedTests = [] }: Review) => typedTests.map(({ value }) => value).sort((a, b) => a - b);
      expect(new Map(saved(authors[0]).map((review) => [review.id, values(review)]))).toEqual(typed);
    }),
    { seed: 1, numRuns: 20 },
  );
});
