import { checkBreakEven } from "../../bias/decision";
import { isRefused } from "../../refusal";
import { partialR2 } from "../../regression/omitted-variable";
import { robustnessToBreakEven, robustnessValue } from "../../regression/robustness-value";
import type { ChannelEstimate, FittedChannel, WeeklyModel } from "../../regression/weekly-model";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable, tabulate } from "../result-table";
import { estimateNotes, modelNotes, sentences, shiftedRows } from "./notes";

/** The result of REGRESSION. Its columns are public: users' formulas depend on their names and order. */
export function regressionTable(model: WeeklyModel, breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  const { channels, data } = model;
  const shared = modelNotes(model);
  return tabulate<FittedChannel>(
    {
      Channel: ({ name }) => name,
      Spend: ({ spend }) => spend,
      ROI: figure(({ roi }) => roi.estimate),
      SE: figure(({ se }) => se),
      "OLS SE": figure(({ roi }) => roi.se),
      df: figure(({ roi }) => roi.df),
      "Partial R2": figure(({ roi }) => partialR2(roi)),
      RV: figure(({ roi }) => robustnessValue(roi.estimate / roi.se, roi.df)),
      "RV to break-even": figure(({ roi }) => robustnessToBreakEven(roi.estimate, roi.se, roi.df, breakEven)),
      Autocorrelation: figure(() => model.autocorrelation ?? NOT_SUPPLIED),
      Notes: (channel) =>
        sentences([...estimateNotes(model, channels.indexOf(channel)), ...(isRefused(channel.fit) ? [] : shared)]),
      Carryover: ({ carryover }) => carryover,
      "Marginal ROI": figure(({ marginalRoi }) => marginalRoi),
      "Row shift": ({ fit }) => (!isRefused(fit) && fit.rowShift ? fit.rowShift.share : NOT_SUPPLIED),
      "Shift rows": ({ fit }) => (!isRefused(fit) && fit.rowShift ? shiftedRows(data, fit.rowShift) : NOT_SUPPLIED),
      "Rows dropped": () => data.dropped,
      Doubt: ({ fit, doubt }) => sentences([isRefused(fit) ? fit.refused : doubt]),
    },
    channels,
  );
}

function figure(pick: (fit: ChannelEstimate) => ResultCell): (channel: FittedChannel) => ResultCell {
  return ({ fit }) => (isRefused(fit) ? NOT_AVAILABLE : pick(fit));
}
