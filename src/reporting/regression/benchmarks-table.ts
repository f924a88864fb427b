import { checkBreakEven } from "../../bias/decision";
import { checkLimit } from "../../limits";
import { type Message, isRefused } from "../../refusal";
import { type MeasuredBenchmark, benchmarkBias, measureBenchmarks } from "../../regression/benchmarks";
import { checkMultiple, multipleToBreakEven } from "../../regression/bounds";
import { hasBreakEven } from "../../regression/weekly-data";
import type { FittedChannel, OlsRoi, WeeklyRegression } from "../../regression/weekly-model";
import { BENCHMARK_COLUMNS } from "../columns/weekly";
import { NOT_AVAILABLE, type ResultTable, type Row, blankRow, tabulate } from "../result-table";
import { modelNotes, sentences } from "./notes";

const UNAVAILABLE = blankRow(BENCHMARK_COLUMNS, NOT_AVAILABLE);

/** The result of BENCHMARKS. */
export function benchmarksTable(model: WeeklyRegression, multiples: number[], breakEven: number): ResultTable {
  checkBreakEven(breakEven);
  for (const k of multiples) checkMultiple(k, "k");
  const width = Object.keys(BENCHMARK_COLUMNS).length;
  checkLimit("cells", model.channels.length * model.design.benchmarks.length * multiples.length * width);
  const shared = sentences(modelNotes(model));
  const rows = measureBenchmarks(model).flatMap((benchmarks, i) =>
    benchmarks.flatMap((benchmark) => multiples.map((k) => ({ channel: model.channels[i], benchmark, k }))),
  );
  return tabulate(BENCHMARK_COLUMNS, rows, ({ channel, benchmark, k }) => {
    const [figures, notes] = figuresOf(channel, benchmark, k, breakEven);
    return {
      ...figures,
      channel: channel.name,
      benchmark: benchmark.name,
      k,
      kToBreakEven: hasBreakEven(model.data, breakEven) ? figures.kToBreakEven : NOT_AVAILABLE,
      spend: channel.spend,
      notes: `${sentences(notes)} ${shared}`.trim(),
      weak: benchmark.strength && !isRefused(channel.fit) ? benchmark.weak : undefined,
      doubt: sentences([channel.doubt]),
    };
  });
}

function figuresOf(
  { fit }: FittedChannel<OlsRoi>,
  { strength, weak }: MeasuredBenchmark,
  k: number,
  breakEven: number,
): [figures: Row<typeof BENCHMARK_COLUMNS>, notes: Message[]] {
  if (isRefused(fit)) return [UNAVAILABLE, [fit.refused]];
  const own = { roi: fit.roi.estimate, olsSe: fit.roi.se };
  if (!strength) return [{ ...blankRow(BENCHMARK_COLUMNS), ...own }, [{ code: "uninformativeBenchmark" }]];

  const kToBreakEven = multipleToBreakEven(fit.roi, strength, breakEven);
  const figures = { ...UNAVAILABLE, ...own, ...strength, kToBreakEven: kToBreakEven ?? NOT_AVAILABLE };
  const notes: Message[] = [];
  const result = benchmarkBias(fit.roi, strength, k);
  if (isRefused(result)) notes.push(result.refused);
  else {
    const { bias, adjusted, fraction } = result;
    Object.assign(figures, { biasInRoi: bias, adjustedRoi: adjusted, bias: fraction ?? NOT_AVAILABLE });
    if (fraction === undefined) notes.push({ code: "zeroRoiHasNoFraction" });
    if (result.confounder.capped) notes.push({ code: "cappedBound" });
  }
  if (weak) notes.push({ code: "weakLinkWithSpend" });
  if (kToBreakEven === undefined) notes.push({ code: "noMultipleTips" });
  return [figures, notes];
}
