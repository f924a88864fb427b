import {
  type BaseValueObject,
  type ErrorType,
  ErrorValueObject,
  type ISetFormulaCalculationResultMutation,
  SetFormulaCalculationResultMutation,
} from "@univerjs/preset-sheets-core";
import { type FUniver, type ICellData, type Nullable, ObjectMatrix } from "@univerjs/presets";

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
  return cell && (cell.f || cell.si) ? cell.custom?.reason : undefined;
}

/** Makes each result replace its cell's reason. Left alone, Univer keeps the old one when a result has none. */
export function dropOutdatedReasons(api: FUniver): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    if (id !== SetFormulaCalculationResultMutation.id) return;
    for (const sheets of Object.values((params as ISetFormulaCalculationResultMutation).unitData)) {
      for (const cells of Object.values(sheets ?? {})) {
        new ObjectMatrix(cells ?? {}).forValue((_row, _column, cell) => {
          if (cell) cell.custom ??= null;
        });
      }
    }
  });
}
