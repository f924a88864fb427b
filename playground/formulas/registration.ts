import {
  ArrayValueObject,
  BaseFunction,
  type BaseValueObject,
  ErrorType,
  FunctionType,
  type IFunctionInfo,
} from "@univerjs/preset-sheets-core";
import { BooleanNumber } from "@univerjs/presets";
import { countOf } from "../../src/format";
import { reasonFor, refuse } from "../../src/refusal";
import { carriesReason, errorWithReason } from "./reasons";
import { FunctionError, type ShippedFunction } from "./shipped-functions";
import { fromResult, toArgument } from "./values";

/** Asks for a sheet to be at least this large. */
export type MakeRoom = (sheetId: string, rowCount: number, columnCount: number) => void;

/** The class that Univer calls. Its simpler `registerFunction` would turn blanks into 0. */
export function executorOf(shipped: ShippedFunction, makeRoom: MakeRoom): typeof BaseFunction {
  return class extends BaseFunction {
    // So that a result which ran off the sheet is calculated again once the sheet has grown.
    override needsSheetRowColumnCount = true;

    override calculate(...values: BaseValueObject[]): BaseValueObject {
      // One exception that reaches Univer stops all calculation.
      try {
        const result = values.find(carriesReason) ?? fromResult(call(shipped, values));
        if (result instanceof ArrayValueObject && this.subUnitId)
          makeRoom(this.subUnitId, this.row + result.getRowCount(), this.column + result.getColumnCount());
        return result;
      } catch (error) {
        return error instanceof FunctionError ? fromResult(error) : errorWithReason(ErrorType.VALUE, reasonFor(error));
      }
    }
  };
}

/** What AutoComplete shows. */
export function descriptionOf({ name, description, parameters }: ShippedFunction): IFunctionInfo {
  return {
    functionName: name,
    functionType: FunctionType.User,
    description,
    abstract: description,
    functionParameter: parameters.map((parameter) => ({
      name: parameter.name,
      detail: parameter.description,
      example: parameter.name,
      require: parameter.optional ? BooleanNumber.FALSE : BooleanNumber.TRUE,
      repeat: BooleanNumber.FALSE,
    })),
  };
}

function call({ name, parameters, run }: ShippedFunction, values: BaseValueObject[]): unknown {
  if (values.length > parameters.length) {
    const names = parameters.map((parameter) => parameter.name).join(", ");
    refuse(`${name} takes at most ${countOf(parameters.length, "argument")} (${names}). Remove the others.`);
  }
  return run(...parameters.map(({ dimensionality }, i) => toArgument(values[i], dimensionality === "matrix")));
}
