import { type RestoredWorkbook, restoreWorkbook } from "../../playground/storage/stored-workbook";
import { parseExtras, partsOf } from "../../playground/xlsx/extras";
import version1 from "./stored-version-1.json";

const [RESULTS] = Object.keys(version1);
const withHead = (change: object) => ({ ...version1, workbook: { ...version1.workbook, ...change } });

describe("the stored workbook", () => {
  test("of version 1 opens with its sheets, names, settings and view, and with no old result", () => {
    const { snapshot, settings, view } = restoreWorkbook(version1) as RestoredWorkbook;
    const [model, results] = snapshot.sheetOrder!.map((id) => snapshot.sheets![id]);
    const { tie } = JSON.parse(settings!);
    expect([model.name, model.cellData![1][1].v]).toEqual(["Q3's model", 2]);
    expect(results.cellData![0][0]).toEqual({ f: `=LEEWAY.VERDICTS(${tie})` });
    expect(JSON.stringify(snapshot.resources)).toContain(tie);
    expect(view?.sheetId).toBe(results.id);
  });

  test("is absent from an empty store, and does not depend on its view", () => {
    expect(restoreWorkbook({})).toBeUndefined();
    expect(restoreWorkbook({ ...version1, view: 7 })).toMatchObject({ view: undefined, onlySamples: false });
  });

  test.each([
    ["a later version", withHead({ version: 2 }), "newer"],
    ["no version", withHead({ version: undefined }), "damaged"],
    ["something else in its place", { workbook: null }, "damaged"],
    ["a sheet missing", { ...version1, [RESULTS]: undefined }, "damaged"],
    ["a sheet cut short", { ...version1, [RESULTS]: version1[RESULTS].slice(0, -9) }, "damaged"],
    ["settings cut short", withHead({ settings: "{" }), "damaged"],
    ["its names cut short", withHead({ book: version1.workbook.book.replace('\\"}}"', '"') }), "damaged"],
  ])("with %s is not opened", (_, entries, cause) => {
    expect(restoreWorkbook(entries)).toBe(cause);
  });
});

describe("a download's hidden sheet", () => {
  test("of version 1 is read", () => {
    const text = `{"version":1,"settings":{"a":1},"activeSheet":"A","sheets":[{"name":"A","size":[2,3],"looks":[[{"bl":1},[[0,0,3]]]],"merges":[],"frozen":[1,0],"decimalCommas":true}]}`;
    expect(parseExtras(text)).toEqual(JSON.parse(text));
  });

  test("holds any settings in cells that xlsx leaves as they are", () => {
    const extras = { version: 1 as const, settings: "_x0041_ 😀\\_".repeat(3000), activeSheet: "A", sheets: [] };
    const parts = partsOf(extras);
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.filter((part) => part.length > 32_767 || /[_\s]/.test(part))).toEqual([]);
    expect(parseExtras(parts.join(""))).toEqual(extras);
  });

  test("is told apart when it is newer or damaged", () => {
    expect(['{"version":2}', '{"version":1}', "{", ""].map(parseExtras)).toEqual([
      "newer",
      "damaged",
      "damaged",
      "damaged",
    ]);
  });
});
