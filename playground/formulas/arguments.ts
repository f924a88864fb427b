import { ArrayValueObject, type BaseReferenceObject, type BaseValueObject } from "@univerjs/preset-sheets-core";
import { refuse } from "../../src/refusal";
import { FunctionError, type FunctionParameter } from "./shipped-functions";

export type Argument = BaseValueObject | BaseReferenceObject;

/**
 * An argument as Excel passes it. Several cells given for one value stay a matrix, for the function to refuse.
 * A range also says where it starts, so that a refusal can give a cell's address.
 */
export function toArgument(
  given: Argument | undefined,
  { name: parameter, dimensionality }: FunctionParameter,
  sheetNameOf: (sheetId: string) => string | undefined,
): unknown {
  if (given === undefined) return null;
  if (!isReference(given)) {
    if (given.isCube()) refuse({ code: "formulaUnion", parameter });
    // No cell holds this error, so the function would blame a good one.
    if (given.isError()) refuse({ code: "formulaArgumentFailed", parameter, error: String(given.getValue()) });
    return given.isNull() ? null : shaped(rowsOf(given), dimensionality);
  }
  if (given.isMultiArea()) refuse({ code: "formulaUnion", parameter });
  if (given.getForcedSheetName() && !given.getForcedSheetId())
    refuse({ code: "formulaNoSuchSheet", sheet: given.getForcedSheetName(), sheets: [] });
  const { startRow: row, startColumn: column } = given.getRangePosition();
  const origin = { sheet: sheetNameOf(given.getSheetId()), row, column };
  return shaped(Object.assign(rowsOf(given.toArrayValueObject()), origin.sheet && { origin }), dimensionality);
}

export function isReference(given: Argument): given is BaseReferenceObject {
  return given.isReferenceObject();
}

function shaped(rows: unknown[][], dimensionality: FunctionParameter["dimensionality"]): unknown {
  return dimensionality === "matrix" || rows.length !== 1 || rows[0].length !== 1 ? rows : rows[0][0];
}

function rowsOf(value: BaseValueObject): unknown[][] {
  if (!(value instanceof ArrayValueObject)) return [[toScalar(value)]];
  return Array.from({ length: value.getRowCount() }, (_, row) => {
    const cells: unknown[] = [];
    for (let column = 0; column < value.getColumnCount(); column++) cells.push(toScalar(value.get(row, column)));
    return cells;
  });
}

function toScalar(value: ReturnType<ArrayValueObject["get"]>): unknown {
  if (!value || value.isNull()) return null;
  return value.isError() ? new FunctionError(String(value.getValue())) : value.getValue();
}
