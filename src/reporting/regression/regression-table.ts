import { checkBreakEven } from "../../bias/decision";
import { isRefused } from "../../refusal";
import { partialR2 } from "../../regression/omitted-variable";
import { robustnessToBreakEven, robustnessValue } from "../../regression/robustness-value";
import { hasBreakEven } from "../../regression/weekly-data";
import type { ChannelEstimate, FittedChannel, WeeklyModel } from "../../regression/weekly-model";
import { REGRESSION_COLUMNS } from "../columns/weekly";
import { NOT_AVAILABLE, type FigureCell, type ResultTable, tabulate } from "../result-table";
import { estimateNotes, modelNotes, sentences, shiftedRows } from "./notes";

/** The result of REGRESSION. */
export function regressionTable(model: WeeklyModel, breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  const { channels, data } = model;
  const shared = modelNotes(model);
  return tabulate(REGRESSION_COLUMNS, channels, {
    channel: ({ name }) => name,
    spend: ({ spend }) => spend,
    roi: figure(({ roi }) => roi.estimate),
    // A range without the Doubt column must not give a verdict.
    se: (channel) => (channel.doubt ? NOT_AVAILABLE : figure(({ se }) => se)(channel)),
    olsSe: figure(({ roi }) => roi.se),
    df: figure(({ roi }) => roi.df),
    partialR2: figure(({ roi }) => partialR2(roi)),
    rv: figure(({ roi }) => robustnessValue(roi.estimate / roi.se, roi.df)),
    rvToBreakEven: figure(({ roi }) =>
      hasBreakEven(data, breakEven) ? robustnessToBreakEven(roi.estimate, roi.se, roi.df, breakEven) : NOT_AVAILABLE,
    ),
    autocorrelation: figure(() => model.autocorrelation),
    notes: (channel) =>
      sentences([...estimateNotes(model, channels.indexOf(channel)), ...(isRefused(channel.fit) ? [] : shared)]),
    carryover: ({ carryover }) => carryover,
    marginalRoi: figure(({ marginalRoi }) => marginalRoi),
    rowShift: ({ fit }) => (isRefused(fit) ? undefined : fit.rowShift?.share),
    shiftRows: ({ fit }) => (!isRefused(fit) && fit.rowShift ? shiftedRows(data, fit.rowShift) : undefined),
    rowsDropped: () => data.dropped,
    doubt: ({ fit, doubt }) => sentences([isRefused(fit) ? fit.refused : doubt]),
    roiCounts: () => (data.countsConversions ? "conversions" : undefined),
  });
}

function figure(pick: (fit: ChannelEstimate) => FigureCell): (channel: FittedChannel) => FigureCell {
  return ({ fit }) => (isRefused(fit) ? NOT_AVAILABLE : pick(fit));
}
