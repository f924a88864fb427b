import { checkBreakEven } from "../../bias/decision";
import { checkLimit } from "../../limits";
import { type Message, isRefused } from "../../refusal";
import { type MeasuredBenchmark, benchmarkBias, measureBenchmarks } from "../../regression/benchmarks";
import { checkMultiple, multipleToBreakEven } from "../../regression/bounds";
import type { FittedChannel, OlsRoi, WeeklyRegression } from "../../regression/weekly-model";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable } from "../result-table";
import { modelNotes, sentences } from "./notes";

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
const HEADER = ["Channel", "Benchmark", "k", ...FIGURES, "Spend", "Notes", "Weak", "Doubt"];

interface Row {
  figures: Partial<Record<(typeof FIGURES)[number], ResultCell>>;
  /** What stands for the other figures. */
  otherwise: ResultCell;
  notes: Message[];
}

/** The result of BENCHMARKS. Its columns are public: users' formulas depend on their names and order. */
export function benchmarksTable(model: WeeklyRegression, multiples: number[], breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  for (const k of multiples) checkMultiple(k, "k");
  checkLimit("cells", model.channels.length * model.design.benchmarks.length * multiples.length * HEADER.length);
  const shared = sentences(modelNotes(model));
  const rows = measureBenchmarks(model).flatMap((benchmarks, i) => {
    const channel = model.channels[i];
    const doubt = sentences([channel.doubt]);
    return benchmarks.flatMap((benchmark) =>
      multiples.map((k) => {
        const { figures, otherwise, notes } = rowOf(channel, benchmark, k, breakEven);
        const cells = FIGURES.map((name) => figures[name] ?? otherwise);
        const weak = benchmark.strength && !isRefused(channel.fit) ? benchmark.weak : NOT_SUPPLIED;
        return [
          channel.name,
          benchmark.name,
          k,
          ...cells,
          channel.spend,
          `${sentences(notes)} ${shared}`.trim(),
          weak,
          doubt,
        ];
      }),
    );
  });
  return [HEADER, ...rows];
}

function rowOf(
  { fit }: FittedChannel<OlsRoi>,
  { strength, weak }: MeasuredBenchmark,
  k: number,
  breakEven: number,
): Row {
  if (isRefused(fit)) return { figures: {}, otherwise: NOT_AVAILABLE, notes: [fit.refused] };
  const { roi } = fit;
  const figures: Row["figures"] = { ROI: roi.estimate, "OLS SE": roi.se };
  if (!strength) return { figures, otherwise: NOT_SUPPLIED, notes: [{ code: "uninformativeBenchmark" }] };

  const notes: Message[] = [];
  const result = benchmarkBias(roi, strength, k);
  if (isRefused(result)) notes.push(result.refused);
  else {
    figures["Bias (ROI)"] = result.bias;
    figures["Adjusted ROI"] = result.adjusted;
    figures.Bias = result.fraction;
    if (figures.Bias === undefined) notes.push({ code: "zeroRoiHasNoFraction" });
    if (result.confounder.capped) notes.push({ code: "cappedBound" });
  }
  if (weak) notes.push({ code: "weakLinkWithSpend" });
  figures["R2 spend"] = strength.r2Spend;
  figures["R2 outcome"] = strength.r2Outcome;
  figures["k to break-even"] = multipleToBreakEven(roi, strength, breakEven);
  if (figures["k to break-even"] === undefined) notes.push({ code: "noMultipleTips" });
  return { figures, otherwise: NOT_AVAILABLE, notes };
}
