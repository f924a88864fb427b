import fc from "fast-check";
import { areaReference, columnLetters, freeSheetName } from "../../src/references";
import { quoteSheet } from "./references";
import type { ExcelUser } from "./user";

/** One thing that a user does, which describes itself when a walk fails. */
export type Step = (excel: ExcelUser) => Promise<void>;

const SHEET_NAMES = ["Data", "Q3 draws", "It's, #REF!", "A1", "Übersicht"];

const described = (description: unknown[], step: Step) =>
  Object.assign(step, { toString: () => description.join(" ") });
const nameOf = (excel: ExcelUser, sheet: number) => excel.sheetNames()[sheet % excel.sheetNames().length];
const anySheet = fc.nat(5);

const lines = fc
  .tuple(fc.constantFrom("insert", "delete"), anySheet, fc.boolean(), fc.nat(8), fc.nat(2))
  .map(([action, sheet, areRows, first, more]) => {
    const reference = [first, first + more].map((line) => (areRows ? line + 1 : columnLetters(line))).join(":");
    return described([action, reference, "on sheet", sheet], (excel) =>
      excel[action](`${quoteSheet(nameOf(excel, sheet))}!${reference}`),
    );
  });

const rename = fc
  .tuple(anySheet, fc.constantFrom(...SHEET_NAMES))
  .map(([sheet, name]) =>
    described(["rename sheet", sheet, "to", name], (excel) =>
      excel.renameSheet(nameOf(excel, sheet), freeSheetName(name, excel.sheetNames())),
    ),
  );

const moveAll = fc.tuple(anySheet, fc.nat(3), fc.nat(3)).map(([sheet, row, column]) =>
  described(["move all of sheet", sheet, "to a new sheet at", row, column], (excel) => {
    const from = quoteSheet(nameOf(excel, sheet));
    excel.addSheet(freeSheetName("Moved", excel.sheetNames()));
    return excel.move(`${from}!A1:ZZ9999`, areaReference({ row, column, rowCount: 1, columnCount: 1 }));
  }),
);

const deleteSheet = anySheet.map((sheet) =>
  described(["delete sheet", sheet], async (excel) => {
    if (excel.sheetNames().length > 1) await excel.deleteSheet(nameOf(excel, sheet));
  }),
);

/** For a random walk: a change to where cells are, near the top left of any sheet. */
export const rearrangement: fc.Arbitrary<Step> = fc.oneof(
  { arbitrary: lines, weight: 8 },
  { arbitrary: rename, weight: 3 },
  { arbitrary: moveAll, weight: 2 },
  { arbitrary: deleteSheet, weight: 1 },
);
