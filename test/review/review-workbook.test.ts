import { TextDecoder } from "node:util";
import { unzipSync } from "fflate";
import { judgeStudy } from "../../src/decisions/judge";
import type { Study } from "../../src/study/study";
import { CANNOT_DETECT, INDEPENDENCE_LIMIT } from "../../src/reporting/caveats";
import { LIVE_LIMITS, type ReviewOptions, reviewWorkbook } from "../../src/review/review-workbook";
import {
  HOSTILE_NAMES,
  STANDARD,
  drawn,
  everyKind,
  hostileStudy,
  lognormalDraws,
  normal,
  optionsFor,
  studyOf,
} from "./studies";
import { Summary, expectAgreement } from "./summary";
import { partsOf, sheetNames, sheetsOf } from "./xlsx";

/** Each is in Excel 2016, LibreOffice and Google Sheets under this name, and needs no array entry. */
const SHARED_FUNCTIONS =
  `ABS AND AVERAGE COUNT COUNTIF EXACT EXP FIXED IF IFERROR INDEX INT ISLOGICAL ISNUMBER LN LOG10 LOWER
  MATCH MAX MID MIN NORMSDIST NORMSINV NOT OR PERCENTILE PI ROUND SMALL SQRT SUM SUMIF SUMPRODUCT TRIM VAR`.split(
    /\s+/,
  );

const write = (study: Study, changes: Partial<ReviewOptions> = {}) =>
  reviewWorkbook(study, STANDARD, optionsFor(study, changes));
const formulasIn = (file: Uint8Array) =>
  Object.values(sheetsOf(file)).flatMap((cells) => [...cells.values()].flatMap(({ formula }) => formula ?? []));
const textsOn = (file: Uint8Array, sheet: string) =>
  [...sheetsOf(file)[sheet].values()].map(({ value }) => String(value));

const study = everyKind();
const progress: number[] = [];
let live: Uint8Array;

beforeAll(async () => {
  live = await reviewWorkbook(study, STANDARD, optionsFor(study), (share) => progress.push(share));
});

test("a preview shows the core's results without recalculating", () => {
  expectAgreement(new Summary(live), study, STANDARD);
});

test("the Summary comes first, fits one page and states its source and its limits", () => {
  const parts = partsOf(live);
  expect(sheetNames(parts["xl/workbook.xml"])[0]).toBe("Summary");
  expect(parts["xl/workbook.xml"]).toContain(`<definedName name="Confidence">'Summary'!$B$6<`);
  expect(parts["xl/worksheets/sheet1.xml"]).toContain('fitToPage="1"');
  expect(parts["xl/worksheets/sheet1.xml"]).not.toContain("fitToHeight");
  const text = textsOn(live, "Summary").join("\n");
  for (const part of ["Q3 model", "2026-10-05", CANNOT_DETECT, INDEPENDENCE_LIMIT, "The first 2 rows were skipped."])
    expect(text).toContain(part);
});

test("formulas keep to the shared functions and within Excel's lengths", () => {
  const formulas = formulasIn(live);
  const literal = /"(?:[^"]|"")*"/g;
  const used = new Set(formulas.flatMap((formula) => formula.replace(literal, "").match(/[\w.]+(?=\()/g) ?? []));
  expect([...used].sort()).toEqual(SHARED_FUNCTIONS);
  expect(formulas.filter((formula) => formula.length > 8192)).toEqual([]);
  expect(formulas.flatMap((formula) => formula.match(literal) ?? []).filter((text) => text.length > 255)).toEqual([]);
  expect(Object.values(partsOf(live)).join()).not.toMatch(/t="array"|_xlfn|vbaProject|state="hidden"|hidden="1"/);
});

test("every chart carries its values for a preview", () => {
  const charts = Object.entries(partsOf(live)).filter(([path]) => path.startsWith("xl/charts/"));
  expect(charts).toHaveLength(11);
  for (const [, xml] of charts) expect(xml).not.toMatch(/<c:ptCount val="\d+"\/><\/c:/);
  expect(charts[0][1]).toContain("<c:v>Affiliates (unbounded)</c:v>");
  expect(charts[0][1]).toContain(`<c:v>${new Summary(live).at(0, "Tips on direction")}</c:v>`);
});

test("a verdict's colour is conditional, so it cannot outlive the verdict", () => {
  const parts = partsOf(live);
  expect(parts["xl/worksheets/sheet1.xml"]).toMatch(/<cfRule [^>]*><formula>B\d+="resilient"/);
  const styleOf = (index: number) =>
    new RegExp(`<c r="${new Summary(live).address(index, "Verdict")}" s="(\\d+)"`).exec(
      parts["xl/worksheets/sheet1.xml"],
    )![1];
  expect(styleOf(0)).toBe(styleOf(1));
});

test("the requests are made from what was missing", async () => {
  const asked = textsOn(live, "Requests");
  expect(asked).toEqual(
    expect.arrayContaining(["Usable figures", "Draws", "The prior", "Interval's level", "A benchmark"]),
  );
  const complete = studyOf([
    normal("Search", 2, 0.1, { prior: "none", benchmark: { name: "Price", k: 1, bias: 0.1 } }),
  ]);
  expect(textsOn(await write(complete), "Requests").join()).toMatch(/Nothing that this analysis uses was missing/);
});

test("progress only rises, and ends at 1", () => {
  expect(progress.length).toBeGreaterThan(10);
  expect(progress).toEqual([...progress].sort((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test.each([false, true])("hostile names stay text, with values only: %s", async (valuesOnly) => {
  const file = await write(hostileStudy(), { valuesOnly, source: "=1+1" });
  expectAgreement(new Summary(file), hostileStudy(), STANDARD);
  expect(formulasIn(file).filter((formula) => /HYPERLINK|Neil|radio|long name/.test(formula))).toEqual([]);
  const parts = partsOf(file);
  const names = sheetNames(parts["xl/workbook.xml"]);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(HOSTILE_NAMES.length + 6);
  for (const name of names) expect(name).toMatch(/^[^\\/?*[\]:]{1,31}$/);
  expect(Object.values(parts).join()).not.toMatch(/<r>|\ue000/);
  for (const bytes of Object.values(unzipSync(file))) new TextDecoder("utf-8", { fatal: true }).decode(bytes);
});

test("values only gives the same results with no formula and nothing that looks like an input", async () => {
  const file = await write(study, { valuesOnly: true });
  expectAgreement(new Summary(file), study, STANDARD);
  const everything = Object.values(partsOf(file)).join();
  expect(everything).not.toMatch(/<f>|dataValidation|name="Confidence"|FF0000FF|are inputs/);
  expect(Object.values(partsOf(live)).join()).toContain("FF0000FF");
  const curve = (source: Uint8Array) =>
    [...sheetsOf(source).Video].filter(([at, { value }]) => /^[EFG]/.test(at) && typeof value === "number");
  expect(curve(file).map(([, { value }]) => value)).toEqual(
    curve(live).map(([, { value }]) => expect.closeTo(Number(value), 6)),
  );
});

describe("studies at the edges", () => {
  const unusable = { name: "Cinema", refused: "The sd is negative." };
  const benchmark = { name: "Price", k: 2, bias: 0.5, weak: true };
  const total = normal("All", 2, 0.1, { benchmark, spend: 100 });
  const cases: Record<string, Study> = {
    "one channel with nothing else": studyOf([normal("Search", 1.5, 0.2)]),
    "only unusable channels": studyOf([unusable, { ...unusable, name: "Radio", spend: 5 }]),
    "a total over unusable channels": studyOf([unusable], { total }),
    "a total over channels with no spend": studyOf([normal("A", 2, 0.2, { breakEven: 1.4 }), normal("B", 2, 0.2)], {
      total,
    }),
    "a total with more spend than its channels": studyOf(
      [
        normal("A", 2, 0.2, { spend: 30, benchmark: { ...benchmark, bias: 0.9 } }),
        normal("B", 3, 0.2, { spend: 40, benchmark }),
      ],
      { total: { ...total, benchmark: undefined } },
    ),
    "an unusable total": studyOf([normal("A", 2, 0.2, { spend: 1 }), normal("B", 2, 0.2)], { total: unusable }),
    "a spend of 0": studyOf([normal("A", 2, 0.2, { spend: 0 }), normal("B", 2, 0.2, { spend: 3 })]),
    "no spend at all under a total": studyOf([normal("A", 2, 0.2, { spend: 0 }), normal("B", 2, 0.2, { spend: 0 })], {
      total: { ...total, spend: undefined },
    }),
    "an ROI of 0": studyOf([normal("A", 0, 0.2, { spend: 1, benchmark }), normal("B", 0, 0.2, { spend: 1 })]),
  };
  test.each(Object.keys(cases))("%s", async (name) => {
    for (const valuesOnly of [false, true])
      expectAgreement(new Summary(await write(cases[name], { valuesOnly })), cases[name], STANDARD);
  });
});

describe("refusals", () => {
  test("no channel, or a confidence that is not a fraction", async () => {
    await expect(write(study, { channels: [] })).rejects.toThrow("No channel is chosen");
    await expect(reviewWorkbook(study, { ...STANDARD, confidence: 90 }, optionsFor(study))).rejects.toThrow(
      "The confidence is 90",
    );
  });

  test("past a limit, live formulas are refused by name and values only still works", async () => {
    const large = studyOf([drawn("Search", lognormalDraws(1.5, 0.2, LIVE_LIMITS.values + 1, 1))]);
    await expect(write(large)).rejects.toThrow(/300,001 draws.* limit of 300,000.*values only/);
    expect(new Summary(await write(large, { valuesOnly: true })).at(0, "Verdict")).toBe(
      judgeStudy(large, STANDARD).channels[0].verdict,
    );
    const wide = studyOf(Array.from({ length: LIVE_LIMITS.channels + 1 }, (_, i) => normal(`Channel ${i}`, 2, 0.2)));
    await expect(write(wide)).rejects.toThrow(/101 channels.* limit of 100.*values only/);
  });
});
