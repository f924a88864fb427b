import { checkBreakEven } from "../../bias/decision";
import { checkLimit } from "../../limits";
import { isRefused } from "../../refusal";
import { type MeasuredBenchmark, benchmarkBias, measureBenchmarks } from "../../regression/benchmarks";
import { checkMultiple, multipleToBreakEven } from "../../regression/bounds";
import type { FittedChannel, WeeklyModel } from "../../regression/weekly-model";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable } from "../result-table";
import { CAPPED, UNINFORMATIVE, WEAK_BENCHMARK, modelNotes } from "./notes";
import { say } from "../messages/message";

const FIGURES = [
  "R2 spend",
  "R2 outcome",
  "Bias",
  "Bias (ROI)",
  "ROI",
  "OLS SE",
  "Adjusted ROI",
  "k to break-even",
] as const;
const HEADER = ["Channel", "Benchmark", "k", ...FIGURES, "Spend", "Notes"];

interface Row {
  figures: Partial<Record<(typeof FIGURES)[number], ResultCell>>;
  /** What stands for the other figures. */
  otherwise: ResultCell;
  notes: string[];
}

/** The result of BENCHMARKS. Its columns are public: users' formulas depend on their names and order. */
export function benchmarksTable(model: WeeklyModel, multiples: number[], breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  for (const k of multiples) checkMultiple(k, "k");
  checkLimit("cells", model.channels.length * model.design.benchmarks.length * multiples.length * HEADER.length);
  const shared = modelNotes(model);
  const rows = measureBenchmarks(model).flatMap((benchmarks, i) => {
    const channel = model.channels[i];
    return benchmarks.flatMap((benchmark) =>
      multiples.map((k) => {
        const { figures, otherwise, notes } = rowOf(channel, benchmark, k, breakEven);
        const cells = FIGURES.map((name) => figures[name] ?? otherwise);
        return [channel.name, benchmark.name, k, ...cells, channel.spend, [...notes, ...shared].join(" ")];
      }),
    );
  });
  return [HEADER, ...rows];
}

function rowOf({ fit }: FittedChannel, { strength, weak }: MeasuredBenchmark, k: number, breakEven: number): Row {
  if (isRefused(fit)) return { figures: {}, otherwise: NOT_AVAILABLE, notes: [say(fit.refused)] };
  const { roi } = fit;
  const figures: Row["figures"] = { ROI: roi.estimate, "OLS SE": roi.se };
  if (!strength) return { figures, otherwise: NOT_SUPPLIED, notes: [UNINFORMATIVE] };

  const notes: string[] = [];
  const result = benchmarkBias(roi, strength, k);
  if (isRefused(result)) notes.push(say(result.refused));
  else {
    figures["Bias (ROI)"] = result.bias;
    figures["Adjusted ROI"] = result.adjusted;
    figures.Bias = result.fraction;
    if (figures.Bias === undefined) notes.push("The ROI is 0, so the bias is no fraction of it.");
    if (result.confounder.capped) notes.push(CAPPED);
  }
  if (weak) notes.push(WEAK_BENCHMARK);
  figures["R2 spend"] = strength.r2Spend;
  figures["R2 outcome"] = strength.r2Outcome;
  figures["k to break-even"] = multipleToBreakEven(roi, strength, breakEven);
  if (figures["k to break-even"] === undefined)
    notes.push("It is unrelated to spend or to the outcome, so no multiple of it reaches break-even.");
  return { figures, otherwise: NOT_AVAILABLE, notes };
}
