import { readFileSync } from "node:fs";
import * as library from "../../src/index";
import * as columns from "../../src/reporting/columns/decisions";
import { robynTable } from "../../src/samples/sample-tables";
import { MARGINS, MODEL, OTHER, PLAN, ROLES, TESTS, WEEKLY } from "./tables";

const { LeewayRefusal, actions, compare, plan, tests, verdicts } = library;

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof LeewayRefusal) return error;
    throw error;
  }
  throw new Error("It was not refused.");
}

test("exports what the manual documents", () => {
  const manual = readFileSync("docs/command.md", "utf8");
  const names = [...readFileSync("src/index.ts", "utf8").matchAll(/\{(.*?)\}/gs)].flatMap(([, list]) =>
    list.replaceAll("type ", "").match(/\w+/g),
  );
  expect(names).toEqual(expect.arrayContaining(Object.keys(library)));
  expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

test("each record has the fields that its type declares", () => {
  const { VERDICT_COLUMNS, ACTION_COLUMNS, PLAN_COLUMNS, COMPARISON_COLUMNS, TEST_COLUMNS } = columns;
  const declared = [
    { ...VERDICT_COLUMNS, isTotal: 1 },
    ACTION_COLUMNS,
    { ...PLAN_COLUMNS, isTotal: 1 },
    COMPARISON_COLUMNS,
    TEST_COLUMNS,
  ];
  const results = [verdicts(MODEL), actions(MODEL), plan(MODEL, PLAN), compare(MODEL, OTHER), tests(MODEL, TESTS)];
  expect(results.map(([record]) => Object.keys(record))).toEqual(declared.map(Object.keys));
});

test("marks the portfolio, and gives null for a figure that is not there", () => {
  expect(verdicts(MODEL).map(({ isTotal }) => isTotal)).toEqual([false, false, false, true]);
  expect(verdicts([...OTHER, ["Print", NaN, 0.1]]).at(-1)).toMatchObject({
    verdict: "not assessable",
    roi: null,
    spend: null,
    isTotal: false,
  });
});

test("takes text, ragged rows and dates as it takes clean cells", () => {
  expect(verdicts([["Spring model"], [], ...MODEL.map((row) => row.map(String))])).toEqual(verdicts(MODEL));
  const dated = WEEKLY.map(([week, ...rest], i) => [i > 0 ? new Date(String(week)) : week, ...rest]);
  expect(verdicts(dated, { roles: ROLES })).toEqual(verdicts(WEEKLY, { roles: ROLES }));
});

test("sees a change to a table that it has read before", () => {
  const rows = structuredClone(OTHER);
  verdicts(rows);
  rows[1][1] = 0.5;
  expect(verdicts(rows)[0].verdict).toBe("not supported");
});

test("a margin, a typed benchmark and a measured bias each bear on the verdict", () => {
  const tv = (options) => verdicts(MODEL, options)[0];
  expect(tv({ margin: 0.6 })).toMatchObject({ verdict: "fragile", breakEven: 1 / 0.6 });
  expect(tv({ details: [MARGINS], marginOf: { TV: 0.25 } })).toMatchObject({ verdict: "not supported", breakEven: 4 });
  expect(tv({ benchmark: { TV: 0.6 } }).verdict).toBe("overturned");
  expect(tv({ measuredBias: 0.6, measuredSpread: 0.05 }).verdict).toBe("overturned");
});

test("a refusal carries the options that answer it", () => {
  const { code, suggestions } = refusalOf(() => verdicts(robynTable()));
  expect([code, suggestions.map(({ label }) => label)]).toEqual([
    "severalSlices",
    ["Use 1_104_3", "Use 2_87_6", "Use 4_152_1"],
  ]);
  expect(verdicts(robynTable(), suggestions[1].options)).toEqual(verdicts(robynTable(), { pick: "2_87_6" }));
  expect(verdicts(robynTable(), { pick: "2_87_6" })).not.toEqual(verdicts(robynTable(), { pick: "1_104_3" }));
});

test.each([
  [MODEL, { margins: 0.3 }, "optionUnknown"],
  [MODEL, { margin: "30%" }, "optionOfWrongType"],
  [MODEL, { margin: NaN }, "optionOfWrongType"],
  [MODEL, { details: "margins.csv" }, "notRows"],
  [MODEL, { weekly: WEEKLY }, "rolesMissing"],
  [WEEKLY, { roles: ROLES, weekly: null }, "notRows"],
  [[{ Channel: "TV", ROI: 2 }], {}, "notRows"],
  [[], {}, "emptyRange"],
])("refuses a mistaken call (%#)", (rows, options, code) => {
  expect(refusalOf(() => verdicts(rows as never, options as never)).code).toBe(code);
});
