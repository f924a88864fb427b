import { checkBreakEven } from "../../bias/decision";
import { checkLimit } from "../../limits";
import { type Message, isRefused } from "../../refusal";
import { type MeasuredBenchmark, benchmarkBias, measureBenchmarks } from "../../regression/benchmarks";
import { checkMultiple, multipleToBreakEven } from "../../regression/bounds";
import { hasBreakEven } from "../../regression/weekly-data";
import type { FittedChannel, OlsRoi, WeeklyRegression } from "../../regression/weekly-model";
import { BENCHMARK_COLUMNS } from "../columns/weekly";
import { type FigureCell, NOT_AVAILABLE, type ResultTable, tabulate } from "../result-table";
import { modelNotes, sentences } from "./notes";

type Figure = "r2Spend" | "r2Outcome" | "bias" | "biasInRoi" | "roi" | "olsSe" | "adjustedRoi" | "kToBreakEven";

interface Row {
  figures: Partial<Record<Figure, number>>;
  /** What stands for the other figures. */
  otherwise: FigureCell;
  notes: Message[];
}

/** The result of BENCHMARKS. */
export function benchmarksTable(model: WeeklyRegression, multiples: number[], breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  for (const k of multiples) checkMultiple(k, "k");
  const width = Object.keys(BENCHMARK_COLUMNS).length;
  checkLimit("cells", model.channels.length * model.design.benchmarks.length * multiples.length * width);
  const shared = sentences(modelNotes(model));
  const rows = measureBenchmarks(model).flatMap((benchmarks, i) => {
    const channel = model.channels[i];
    return benchmarks.flatMap((benchmark) =>
      multiples.map((k) => ({ channel, benchmark, k, ...rowOf(channel, benchmark, k, breakEven) })),
    );
  });
  const figure =
    (name: Figure) =>
    ({ figures, otherwise }: Row): FigureCell =>
      figures[name] ?? otherwise;
  return tabulate(BENCHMARK_COLUMNS, rows, {
    channel: ({ channel }) => channel.name,
    benchmark: ({ benchmark }) => benchmark.name,
    k: ({ k }) => k,
    r2Spend: figure("r2Spend"),
    r2Outcome: figure("r2Outcome"),
    bias: figure("bias"),
    biasInRoi: figure("biasInRoi"),
    roi: figure("roi"),
    olsSe: figure("olsSe"),
    adjustedRoi: figure("adjustedRoi"),
    kToBreakEven: hasBreakEven(model.data, breakEven) ? figure("kToBreakEven") : () => NOT_AVAILABLE,
    spend: ({ channel }) => channel.spend,
    notes: ({ notes }) => `${sentences(notes)} ${shared}`.trim(),
    weak: ({ channel, benchmark }) => (benchmark.strength && !isRefused(channel.fit) ? benchmark.weak : undefined),
    doubt: ({ channel }) => sentences([channel.doubt]),
  });
}

function rowOf(
  { fit }: FittedChannel<OlsRoi>,
  { strength, weak }: MeasuredBenchmark,
  k: number,
  breakEven: number,
): Row {
  if (isRefused(fit)) return { figures: {}, otherwise: NOT_AVAILABLE, notes: [fit.refused] };
  const { roi } = fit;
  const figures: Row["figures"] = { roi: roi.estimate, olsSe: roi.se };
  if (!strength) return { figures, otherwise: undefined, notes: [{ code: "uninformativeBenchmark" }] };

  const notes: Message[] = [];
  const result = benchmarkBias(roi, strength, k);
  if (isRefused(result)) notes.push(result.refused);
  else {
    Object.assign(figures, { biasInRoi: result.bias, adjustedRoi: result.adjusted, bias: result.fraction });
    if (result.fraction === undefined) notes.push({ code: "zeroRoiHasNoFraction" });
    if (result.confounder.capped) notes.push({ code: "cappedBound" });
  }
  if (weak) notes.push({ code: "weakLinkWithSpend" });
  const kToBreakEven = multipleToBreakEven(roi, strength, breakEven);
  if (kToBreakEven === undefined) notes.push({ code: "noMultipleTips" });
  const { r2Spend, r2Outcome } = strength;
  return { figures: { ...figures, r2Spend, r2Outcome, kToBreakEven }, otherwise: NOT_AVAILABLE, notes };
}
