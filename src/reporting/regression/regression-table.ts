import { checkBreakEven } from "../../bias/decision";
import { isRefused } from "../../refusal";
import { partialR2 } from "../../regression/omitted-variable";
import { robustnessToBreakEven, robustnessValue } from "../../regression/robustness-value";
import { hasBreakEven } from "../../regression/weekly-data";
import type { WeeklyModel } from "../../regression/weekly-model";
import { REGRESSION_COLUMNS } from "../columns/weekly";
import { NOT_AVAILABLE, type ResultTable, blankRow, tabulate } from "../result-table";
import { estimateNotes, modelNotes, sentences, shiftedRows } from "./notes";

/** The result of REGRESSION. */
export function regressionTable(model: WeeklyModel, breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  const { channels, data } = model;
  const shared = modelNotes(model);
  return tabulate(REGRESSION_COLUMNS, channels, ({ name, spend, carryover, fit, doubt }, i) => {
    const known = {
      channel: name,
      spend,
      carryover,
      notes: sentences([...estimateNotes(model, i), ...(isRefused(fit) ? [] : shared)]),
      rowShift: isRefused(fit) ? undefined : fit.rowShift?.share,
      shiftRows: !isRefused(fit) && fit.rowShift ? shiftedRows(data, fit.rowShift) : undefined,
      rowsDropped: data.dropped,
      doubt: sentences([isRefused(fit) ? fit.refused : doubt]),
      roiCounts: data.countsConversions ? "conversions" : undefined,
    };
    if (isRefused(fit)) return { ...blankRow(REGRESSION_COLUMNS, NOT_AVAILABLE), ...known };
    const { estimate, se, df } = fit.roi;
    return {
      ...known,
      roi: estimate,
      // A range without the Doubt column must not give a verdict.
      se: doubt ? NOT_AVAILABLE : fit.se,
      olsSe: se,
      df,
      partialR2: partialR2(fit.roi),
      rv: robustnessValue(estimate / se, df),
      rvToBreakEven: hasBreakEven(data, breakEven) ? robustnessToBreakEven(estimate, se, df, breakEven) : NOT_AVAILABLE,
      autocorrelation: model.autocorrelation,
      marginalRoi: fit.marginalRoi,
    };
  });
}
