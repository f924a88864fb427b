import {
  type BaseValueObject,
  ErrorType,
  ErrorValueObject,
  type IFormulaRuntimeService,
  type ISetFormulaCalculationResultMutation,
  SetFormulaCalculationResultMutation,
} from "@univerjs/preset-sheets-core";
import { CellValueType, type FUniver, type ICellData, type Nullable, ObjectMatrix } from "@univerjs/presets";

const CIRCULAR = "The formula depends on its own cell. Move it out of the range that it reads.";
const SPILL_REFERENCE =
  "The playground cannot read a spill reference such as D1#. Give the whole range, such as D1:D1000.";

/** Univer stores a result's custom data in its cell, so the reason moves with the cell. */
export function errorWithReason(type: ErrorType, reason: string): BaseValueObject {
  // `create` would return an instance that other errors share.
  return new ErrorValueObject(type).withCustomData({ reason });
}

export function carriesReason(value: BaseValueObject): boolean {
  return value.isError() && Boolean(value.getCustomData());
}

/** Why the formula in this cell was refused. A value typed or pasted over the formula has no reason. */
export function reasonOf(cell: Nullable<ICellData>): string | undefined {
  if (!cell?.f && !cell?.si) return undefined;
  const outsideQuotes = cell.f?.replace(/"[^"]*"|'[^']*'/g, "") ?? "";
  return /\d#/.test(outsideQuotes) ? SPILL_REFERENCE : cell.custom?.reason;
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
      (cells[row] ??= {})[column] = { v: ErrorType.VALUE, t: CellValueType.STRING, custom: { reason: CIRCULAR } };
    }
  });
}
