import { shorten } from "../../src/format";
import { LONGEST_CELL } from "../../src/limits";
import { isError } from "../../src/reading/cells";
import { checkComputable, reasonFor } from "../../src/refusal";
import type { ResultCell, ResultTable } from "../../src/reporting/result-table";

/** Excel for Mac cuts an error's message here. */
const LONGEST_MESSAGE = 255;

/** Runs a function that gives one number. Whatever goes wrong becomes #VALUE! with its reason. */
export function numberResult(compute: () => number): number {
  return guarded(() => finite(compute()));
}

/** Runs a function that spills a table. */
export function tableResult(compute: () => ResultTable): unknown[][] {
  return guarded(() => toExcelRows(compute()));
}

/** Like `tableResult`, for EVALUE, which alone explains a refusal in the cell. */
export function tableOrRefusalText(compute: () => ResultTable): unknown[][] {
  try {
    return toExcelRows(compute());
  } catch (error) {
    return [[`Refused: ${reasonFor(error, "formula")}`]];
  }
}

function guarded<Result>(compute: () => Result): Result {
  try {
    return compute();
  } catch (error) {
    throw new CustomFunctions.Error(
      CustomFunctions.ErrorCode.invalidValue,
      shorten(reasonFor(error, "formula"), LONGEST_MESSAGE),
    );
  }
}

function toExcelRows(table: ResultTable): unknown[][] {
  return table.map((row) => row.map(toExcelCell));
}

function toExcelCell(cell: ResultCell): unknown {
  if (isError(cell)) return new CustomFunctions.Error(CustomFunctions.ErrorCode.notAvailable);
  if (typeof cell === "string") return shorten(cell, LONGEST_CELL);
  return typeof cell === "boolean" ? cell : finite(cell);
}

/** Excel would show NaN or Infinity as 0. */
function finite(value: number): number {
  checkComputable(value);
  return value;
}
