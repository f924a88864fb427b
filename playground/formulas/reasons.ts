import {
  type BaseValueObject,
  ErrorType,
  ErrorValueObject,
  type IFormulaRuntimeService,
  type ISetFormulaCalculationResultMutation,
  SetFormulaCalculationResultMutation,
} from "@univerjs/preset-sheets-core";
import { CellValueType, type FUniver, type ICellData, type Nullable, ObjectMatrix } from "@univerjs/presets";
import { say } from "../../src/reporting/messages/message";

/** Univer stores a result's custom data in its cell, so the reason moves with the cell. */
export function errorWithReason(type: ErrorType, reason: string): BaseValueObject {
  // `create` would return an instance that other errors share.
  return new ErrorValueObject(type).withCustomData({ reason });
}

export function carriesReason(value: BaseValueObject): boolean {
  return value.isError() && Boolean(value.getCustomData());
}

/** Why the formula in this cell was refused. */
export function reasonInCell(cell: Nullable<ICellData>): string | undefined {
  return cell?.custom?.reason;
}

/** Amends each batch of results before Univer stores it. */
export function keepReasonsCurrent(api: FUniver, runtime: IFormulaRuntimeService): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    if (id !== SetFormulaCalculationResultMutation.id) return;
    const { unitData } = params as ISetFormulaCalculationResultMutation;
    for (const cells of Object.values(unitData).flatMap((sheets) => Object.values(sheets ?? {}))) {
      // Univer would keep a cell's old reason when its new result has none.
      new ObjectMatrix(cells ?? {}).forValue((_row, _column, cell) => {
        if (cell) cell.custom ??= null;
      });
    }
    // Univer would show 0 or the last result, and either reads as an answer.
    for (const { unitId, sheetId, row, column } of runtime.getRuntimeState().circularReferences ?? []) {
      const cells = ((unitData[unitId] ??= {})[sheetId] ??= {});
      (cells[row] ??= {})[column] = {
        v: ErrorType.VALUE,
        t: CellValueType.STRING,
        custom: { reason: say({ code: "formulaCircular" }, { face: "formula" }) },
      };
    }
  });
}
