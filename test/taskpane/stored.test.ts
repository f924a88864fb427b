import { DEFAULT_SETTINGS } from "../../taskpane/settings/settings";
import { isStorable, loadStored } from "../../taskpane/settings/stored";
import version1 from "./settings-version-1.json";

test("settings stored under format version 1 open whole", () => {
  expect(loadStored(version1)).toEqual({ settings: version1 });
});

test("a workbook with none gets the defaults", () => {
  expect(loadStored(undefined)).toEqual({ settings: DEFAULT_SETTINGS });
});

test.each([
  [{ ...version1, version: 2 }, /newer Leeway/],
  [{ ...version1, confidence: 90 }, /damaged/],
  [{ ...version1, tables: { "A!0,0": { details: "A1:B2" } } }, /damaged/],
  ["text", /damaged/],
])("unusable settings are reported, and never half applied: %#", (stored, problem) => {
  expect(loadStored(stored)).toEqual({ settings: DEFAULT_SETTINGS, problem: expect.stringMatching(problem) });
});

test("a half-typed number is not saved", () => {
  expect([NaN, -1, 1.2].map((breakEven) => isStorable({ ...DEFAULT_SETTINGS, breakEven }))).toEqual([
    false,
    false,
    true,
  ]);
});
