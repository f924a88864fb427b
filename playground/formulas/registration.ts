import {
  ArrayValueObject,
  BaseFunction,
  type BaseValueObject,
  ErrorType,
  FunctionType,
  type IFunctionInfo,
} from "@univerjs/preset-sheets-core";
import { BooleanNumber } from "@univerjs/presets";
import { reasonFor, refuse } from "../../src/refusal";
import { type Argument, isReference, toArgument } from "./arguments";
import { carriesReason, errorWithReason } from "./reasons";
import { fromResult } from "./results";
import { FunctionError, type ShippedFunction } from "./shipped-functions";

/** What a function needs of the workbook. */
export interface SheetAccess {
  nameOf(sheetId: string): string | undefined;
  /** Asks for a sheet to be at least this large. */
  makeRoom(sheetId: string, rowCount: number, columnCount: number): void;
}

/** The class that Univer calls. Its simpler `registerFunction` would turn blanks into 0. */
export function executorOf(shipped: ShippedFunction, sheets: SheetAccess): typeof BaseFunction {
  return class extends BaseFunction {
    // So that a result which ran off the sheet is calculated again once the sheet has grown.
    override needsSheetRowColumnCount = true;
    override needsReferenceObject = true;

    override calculate(...given: Argument[]): BaseValueObject {
      // One exception that reaches Univer stops all calculation.
      try {
        const result = refusalAmong(given) ?? fromResult(call(shipped, given, sheets));
        if (result instanceof ArrayValueObject && this.subUnitId)
          sheets.makeRoom(this.subUnitId, this.row + result.getRowCount(), this.column + result.getColumnCount());
        return result;
      } catch (error) {
        return error instanceof FunctionError
          ? fromResult(error)
          : errorWithReason(ErrorType.VALUE, reasonFor(error, "formula"));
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

function call({ name, parameters, run }: ShippedFunction, given: Argument[], sheets: SheetAccess): unknown {
  if (given.length > parameters.length)
    refuse({ code: "formulaTooManyArguments", name, parameters: parameters.map((parameter) => parameter.name) });
  return run(...parameters.map((parameter, i) => toArgument(given[i], parameter, sheets.nameOf)));
}

/** The refusal of a function that is nested in this one. */
function refusalAmong(given: Argument[]): BaseValueObject | undefined {
  return given.find((value): value is BaseValueObject => !isReference(value) && carriesReason(value));
}
