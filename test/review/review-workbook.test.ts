import { TextDecoder } from "node:util";
import { unzipSync } from "fflate";
import { adviceFor } from "../../src/decisions/actions";
import { judgeStudy } from "../../src/decisions/judge";
import type { Study } from "../../src/study/study";
import { CANNOT_DETECT, VERDICT_MEANINGS } from "../../src/reporting/caveats";
import { testsToRun } from "../../src/reporting/decisions/requests";
import { PASS } from "../../src/review/layout/styles";
import { LIVE_LIMITS, type ReviewOptions, reviewWorkbook } from "../../src/review/review-workbook";
import {
  HOSTILE_NAMES,
  STANDARD,
  drawn,
  everyKind,
  hostileStudy,
  lognormalDraws,
  manyChannels,
  normal,
  ofCosts,
  optionsFor,
  studyOf,
  tested,
} from "./studies";
import { Summary, expectAgreement } from "./summary";
import { decoded, partsOf, sheetNames, sheetsOf } from "./xlsx";

/** Each is in Excel 2016, LibreOffice and Google Sheets under this name, and needs no array entry. */
const SHARED_FUNCTIONS =
  `ABS AND AVERAGE COUNT COUNTIF EXACT EXP FIXED IF IFERROR INDEX INT ISLOGICAL ISNUMBER LEN LN LOG10 LOWER
  MAX MID MIN NORMSDIST NORMSINV NOT OR PERCENTILE PI ROUND SMALL SQRT SUM SUMPRODUCT TRIM VAR`.split(/\s+/);

const write = (study: Study, changes: Partial<ReviewOptions> = {}) =>
  reviewWorkbook(study, STANDARD, optionsFor(study, changes));
const formulasIn = (file: Uint8Array) =>
  Object.values(sheetsOf(file)).flatMap((cells) => [...cells.values()].flatMap(({ formula }) => formula ?? []));

const study = everyKind();
const progress: number[] = [];
let live: Uint8Array;

beforeAll(async () => {
  live = await reviewWorkbook(study, STANDARD, optionsFor(study), (share) => progress.push(share));
});

test("a preview shows the core's results without recalculating", () => {
  expectAgreement(new Summary(live), study, STANDARD);
});

test("the Summary comes first, and says what it rests on, what the sender adds and what each verdict means", async () => {
  const margins = studyOf([normal("A", 4, 0.2, { margin: 0.4, breakEven: 2.5 })], {
    provenance: { tool: "Meridian", period: "2025", currency: "$" },
  });
  const file = await write(margins, { provenance: { model: "v7", period: "2026 H1" }, comment: " Read\nthis first. " });
  const parts = partsOf(file);
  expect(sheetNames(parts["xl/workbook.xml"])[0]).toBe("Summary");
  expect(parts["xl/workbook.xml"]).toContain(`<definedName name="Confidence">'Inputs'!$B$4<`);
  const text = new Summary(file).text("Summary");
  const basis = ["Model: Meridian, v7", "Period: 2026 H1", "Currency: $", "Margin: 40%", "Q3 model", "2026-10-05"];
  for (const part of [...basis, "Read this first.", CANNOT_DETECT, ...Object.values(VERDICT_MEANINGS)])
    expect(text).toContain(part);
});

test("the reader's sheets use no word that needs statistics", () => {
  const jargon =
    /confound|benchmark|posterior|\bprior\b(?!-driven)|tips on|spread|regression|illusory|thin margin|contraction/i;
  for (const sheet of ["Summary", "Reasons"]) expect(new Summary(live).text(sheet)).not.toMatch(jargon);
});

test("formulas keep to the shared functions and within Excel's lengths", async () => {
  const formulas = [live, await write(tested()), await write(ofCosts())].flatMap(formulasIn);
  const literal = /"(?:[^"]|"")*"/g;
  const used = new Set(formulas.flatMap((formula) => formula.replace(literal, "").match(/[\w.]+(?=\()/g) ?? []));
  expect([...used].sort()).toEqual(SHARED_FUNCTIONS);
  expect(formulas.filter((formula) => formula.length > 8192)).toEqual([]);
  expect(formulas.flatMap((formula) => formula.match(literal) ?? []).filter((text) => text.length > 255)).toEqual([]);
  expect(Object.values(partsOf(live)).join()).not.toMatch(/t="array"|_xlfn|vbaProject|hidden="1"/);
});

test("every chart carries its values for a preview", () => {
  const charts = Object.entries(partsOf(live)).filter(([path]) => path.startsWith("xl/charts/"));
  expect(charts).toHaveLength(11);
  for (const [, xml] of charts) expect(xml).not.toMatch(/<c:ptCount val="\d+"\/><\/c:/);
  expect(charts[0][1]).toContain("<c:v>Video (unchecked)</c:v>");
  expect(charts[0][1]).toContain(`<c:v>${new Summary(live).at(0, "Tips on direction")}</c:v>`);
});

test("a verdict's colour is conditional, and resilient is green only beside a check", () => {
  const parts = partsOf(live);
  const fills = [...parts["xl/styles.xml"].matchAll(/<bgColor rgb="FF(\w+)"\/><\/patternFill><\/fill><\/dxf>/g)];
  const green = fills.findIndex(([, fill]) => fill === PASS.fill);
  const rules = Object.values(parts)
    .join()
    .matchAll(new RegExp(`<cfRule [^>]*dxfId="${green}"[^>]*><formula>(.*?)<`, "g"));
  const conditions = [...rules].map(([, rule]) => decoded(rule).replace(/[A-Z]\d+/g, "@"));
  expect(new Set(conditions)).toEqual(
    new Set(['@="confirmed"', 'AND(@="resilient",@<>"nothing",@<>"extra-spend test")']),
  );
  expect(parts["xl/styles.xml"].replace(/<dxfs.*<\/dxfs>/, "")).not.toContain(PASS.fill);
});

test("Requests lists what is missing, and ranks tests by their worth", () => {
  const text = new Summary(live).text("Requests");
  for (const request of ["Figures that can be used", "The weekly data", "How sure the reported range is"])
    expect(text).toContain(request);
  const ranked = testsToRun(adviceFor(judgeStudy(study, STANDARD))).map(({ judgement }) => judgement.channel.name);
  expect(ranked.length).toBeGreaterThan(5);
  expect(text).toMatch(new RegExp(ranked.map((name, i) => `\n${i + 1}\n${name}\n`).join("[^]*")));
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
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(HOSTILE_NAMES.length + 9);
  for (const name of names) expect(name).toMatch(/^[^\\/?*[\]:]{1,31}$/);
  expect(Object.values(parts).join()).not.toMatch(/<r>|\ue000/);
  for (const bytes of Object.values(unzipSync(file))) new TextDecoder("utf-8", { fatal: true }).decode(bytes);
});

test("values only gives the same results with no formula and nothing that looks like an input", async () => {
  const file = await write(study, { valuesOnly: true });
  expectAgreement(new Summary(file), study, STANDARD);
  const everything = Object.values(partsOf(file)).join();
  expect(everything).not.toMatch(/<f>|dataValidation|name="Confidence"|FF0000FF|blue cell/);
  expect(Object.values(partsOf(live)).join()).toContain("FF0000FF");
  const curve = (source: Uint8Array) =>
    [...sheetsOf(source).Video].filter(([at, { value }]) => /^[EFG]/.test(at) && typeof value === "number");
  expect(curve(file).map(([, { value }]) => value)).toEqual(
    curve(live).map(([, { value }]) => expect.closeTo(Number(value), 6)),
  );
});

describe("studies at the edges", () => {
  const unusable = { name: "Cinema", refused: { code: "namesakes" } } as const;
  const benchmark = { name: "Price", k: 2, bias: 0.5, weak: true };
  const total = normal("All", 2, 0.1, { benchmark, spend: 100 });
  const cases: Record<string, Study> = {
    "lift tests": tested(),
    "a model of costs": ofCosts(),
    "more channels than fit page one": manyChannels(14, 101),
    "unlike break-evens, where the average would pass a loss": studyOf([
      normal("A", 6, 0.1, { spend: 9, breakEven: 8 }),
      normal("B", 2, 0.1, { spend: 1, breakEven: 1.25 }),
    ]),
    "any effect at all": studyOf([
      normal("A", 0.4, 0.1, { spend: 9, breakEven: 0 }),
      normal("B", 2, 0.1, { spend: 1, breakEven: 0 }),
    ]),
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

  test("a comment that page one has no room for", async () => {
    await expect(write(study, { comment: "x".repeat(501) })).rejects.toThrow(/501 characters.*500/);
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
