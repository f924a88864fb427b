import {
  ArrayValueObject,
  type BaseValueObject,
  BooleanValueObject,
  type ErrorType,
  ErrorValueObject,
  NumberValueObject,
  StringValueObject,
} from "@univerjs/preset-sheets-core";
import { errorWithReason } from "./reasons";
import { FunctionError } from "./shipped-functions";

/** A function's result. Univer's own conversion would turn text such as "1/2" or "TRUE" into something else. */
export function fromResult(result: unknown): BaseValueObject {
  if (!Array.isArray(result)) return fromScalar(result);
  const rows = result as unknown[][];
  if (rows.length === 1 && rows[0].length === 1) return fromScalar(rows[0][0]);
  return ArrayValueObject.create({
    calculateValueList: rows.map((row) => row.map(fromScalar)),
    rowCount: rows.length,
    columnCount: rows[0].length,
    unitId: "",
    sheetId: "",
    row: -1,
    column: -1,
  });
}

function fromScalar(value: unknown): BaseValueObject {
  if (value instanceof FunctionError) {
    const type = value.code as ErrorType;
    return value.message ? errorWithReason(type, value.message) : ErrorValueObject.create(type);
  }
  if (typeof value === "number") return NumberValueObject.create(value);
  return typeof value === "boolean" ? BooleanValueObject.create(value) : StringValueObject.create(String(value));
}
