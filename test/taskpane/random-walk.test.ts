import fc from "fast-check";
import type { Grid } from "../../src/reading/cells";
import { areaReference, columnLetters } from "../../src/references";
import type { Page } from "../../taskpane/state/pane";
import { rearrangement } from "../fake-excel/rearrangement";
import { quoteSheet } from "../fake-excel/references";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const NAMES = ["TV", "Search", "Social", "Radio", "Email", "Print", "Cinema", "Outdoor", "Podcast", "Affiliates"];
/** Each table stands alone on its sheet, a little way in, so that most deletions miss its headers. */
const inset = (rows: Grid): Grid => [[], [], [], [], [], ...rows.map((row) => [null, null, null, null, null, ...row])];
const TABLES = {
  roi: inset([["Channel", "ROI", "SD"], ...NAMES.map((name, i) => [name, 1.5 + i / 2, 0.3])]),
  details: inset([
    ["Channel", "Spend", "Benchmark bias", "Margin"],
    ...NAMES.map((name, i) => [name, 1000 + i, 0.1 + (i % 3) / 5, 0.6]),
  ]),
  tests: inset([
    ["Channel", "Test ROI", "Test SE"],
    ["Affiliates", 5.5, 0.4],
    ["Podcast", 0.4, 0.3],
  ]),
};
type Role = keyof typeof TABLES;
const ROLES = Object.keys(TABLES) as Role[];
const PAGES: Page[] = ["verdicts", "sources", "weekly", "plan", "share", "help"];

/** All that is on the sheet where a table is now. The test finds it by a name of its own, and not by the pane's ties. */
function tableIn({ excel }: PlainPane, role: Role) {
  const sheet = excel.book.cellsNamed(`Truth_${role}`)?.sheet;
  const area = sheet?.usedPart();
  const at = (row: number, column: number) =>
    `${quoteSheet(sheet!.name)}!${columnLetters(area!.column + column)}${area!.row + row + 1}`;
  return (
    sheet &&
    area && { area, at, rows: sheet.values(area), reference: `${quoteSheet(sheet.name)}!${areaReference(area)}` }
  );
}

type Step = (plain: PlainPane) => unknown;
const step = <Values>(name: string, values: fc.Arbitrary<Values>, act: (plain: PlainPane, values: Values) => unknown) =>
  values.map((drawn): Step =>
    Object.assign((plain: PlainPane) => act(plain, drawn), { toString: () => `${name} ${JSON.stringify(drawn)}` }),
  );
const role = fc.constantFrom(...ROLES);
const near = fc.nat(15);

const steps = fc.oneof(
  {
    weight: 5,
    arbitrary: rearrangement.map((move) =>
      Object.assign((plain: PlainPane) => move(plain.excel), { toString: () => String(move) }),
    ),
  },
  {
    weight: 3,
    arbitrary: step(
      "select",
      fc.tuple(fc.nat(), near, near, near, fc.nat(4)),
      ({ excel }, [sheet, row, column, rows, columns]) => {
        const names = excel.sheetNames();
        excel.select(
          `${quoteSheet(names[sheet % names.length])}!${areaReference({ row, column, rowCount: rows + 1, columnCount: columns + 1 })}`,
        );
      },
    ),
  },
  {
    weight: 3,
    arbitrary: step(
      "scale a figure",
      fc.tuple(role, near, fc.nat(3), fc.constantFrom(0.3, 0.7, 1.2)),
      (plain, [role, row, column, by]) => {
        const table = tableIn(plain, role);
        const cell = table?.rows[row]?.[column];
        return typeof cell === "number" && plain.excel.edit(table!.at(row, column), cell * by);
      },
    ),
  },
  {
    weight: 2,
    arbitrary: step("add a channel", fc.nat(1e6), async (plain, id) => {
      for (const table of [tableIn(plain, "roi"), tableIn(plain, "details")]) {
        const copy = table?.rows
          .at(-1)!
          .map((cell) => (typeof cell === "string" && cell ? `New ${id}` : cell === "" ? null : cell));
        if (copy) await plain.excel.edit(table!.at(table!.area.rowCount, 0), [copy]);
      }
    }),
  },
  { weight: 1, arbitrary: step("go to", fc.constantFrom(...PAGES), ({ pane }, page) => pane.goTo(page)) },
  {
    weight: 1,
    arbitrary: step("set the confidence to", fc.constantFrom(0.7, 0.95), ({ pane }, confidence) =>
      pane.change({ confidence }),
    ),
  },
  { weight: 2, arbitrary: step("reopen", fc.constant(""), (plain) => plain.open({ blank: null })) },
);

async function reviewOfAllTables(): Promise<PlainPane> {
  const plain = await new PlainPane({ ...TABLES, Spare: [["Notes"]], More: [] }).open({ blank: null });
  for (const role of ROLES) {
    await plain.excel.setName(`Truth_${role}`, `=${role}!$A$1:$Z$99`);
    await plain.add(role, `${role}!F6`);
  }
  return plain;
}

/** Channel, verdict, break-even and tipping point, as VERDICTS gives them. Empty where it refuses or a table is gone. */
async function byFormula(plain: PlainPane, confidence: number) {
  const [roi, details, tests] = ROLES.map((role) => tableIn(plain, role)?.reference);
  if (!roi || !details || !tests) return [];
  const { rows } = await plain.excel.evaluate(`=LEEWAY.VERDICTS(${roi},,${confidence},${details},,,${tests})`);
  const figure = (cell: unknown) => (typeof cell === "number" ? cell : undefined);
  return rows.slice(1).map((row) => [row[0], row[1], figure(row[5]), figure(row[7])]);
}

test("whatever a user does, the pane gives the verdicts of VERDICTS on the review's tables, or says why there are none", async () => {
  const counts = { withVerdicts: 0, withReason: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(steps, { minLength: 15, maxLength: 25 }), async (walk) => {
      const plain = await reviewOfAllTables();
      let confidence = plain.pane.review.confidence;
      for (const next of walk) {
        await plain.act(() => next(plain));
        if (String(next).startsWith("set the confidence")) confidence = Number(String(next).split(" ").at(-1));
        const shown = plain.pane.analysis!.rows.map(({ name, verdict, figures }) => [
          name,
          verdict,
          figures?.breakEven,
          figures?.tipping.direction,
        ]);
        expect(shown).toEqual(await byFormula(plain, confidence));
        if (shown.length === 0) expect(plain.reasons()).toMatch(/\w{3}.*\.$/);
        if (shown.length === 0) counts.withReason++;
        else if (shown.some(([, verdict]) => verdict !== "not assessable")) counts.withVerdicts++;
      }
      expect(plain.excel.faults).toEqual([]);
    }),
    { seed: 10, numRuns: 30 },
  );
  expect(counts.withVerdicts).toBeGreaterThan(300);
  expect(counts.withReason).toBeGreaterThan(20);
});
