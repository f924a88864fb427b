import { formatNumber, formatPercent, listOf } from "../../format";
import { type Message, isRefused } from "../../refusal";
import { type MeasuredBenchmark, benchmarkBias } from "../../regression/benchmarks";
import { multipleToBreakEven } from "../../regression/bounds";
import type { Estimate } from "../../regression/omitted-variable";
import { say } from "../messages/message";
import { namesByNote } from "../names-by-note";

/** What a confounder some times as strong as a benchmark would do to one channel, in words. */
export interface DescribedBenchmark extends MeasuredBenchmark {
  /** What they are ranked by: the bias, on the scale of the ROI. */
  size: number;
  /** The bias as a share of the ROI, the ROI that is left, and the multiple that brings it to break-even. */
  share: string;
  left: string;
  toBreakEven: string;
  /** Why it is no ordinary check, for a reader with no statistics. */
  plainNote?: string;
  notes: string[];
}

const NONE = "–";

/** The strongest first. */
export function describeBenchmarks(
  benchmarks: MeasuredBenchmark[],
  roi: Estimate,
  k: number,
  breakEven: number,
): DescribedBenchmark[] {
  return benchmarks.map((benchmark) => describe(benchmark, roi, k, breakEven)).sort((a, b) => b.size - a.size);
}

/** Each plain note once, after the benchmarks that it is about. */
export function plainNotesOf(described: DescribedBenchmark[]): string[] {
  const noted = described.map(({ name, plainNote }) => ({ name, notes: plainNote ? [plainNote] : [] }));
  return namesByNote(noted).map(([note, names]) => `${listOf(names)}: ${note}.`);
}

function describe(benchmark: MeasuredBenchmark, roi: Estimate, k: number, breakEven: number): DescribedBenchmark {
  const { strength, weak } = benchmark;
  const multiple = strength && multipleToBreakEven(roi, strength, breakEven);
  const toBreakEven = multiple === undefined ? NONE : formatNumber(multiple);
  const common = { ...benchmark, share: NONE, left: NONE, toBreakEven };
  const told = (notes: Message[]): string[] => notes.map((note) => say(note, { face: "pane" }));
  if (!strength) {
    const plainNote = "no check, as the other columns already say the same";
    return { ...common, size: -1, plainNote, notes: told([{ code: "uninformativeBenchmark" }]) };
  }
  const result = benchmarkBias(roi, strength, k);
  if (isRefused(result)) {
    const plainNote = "so closely tied to this budget that all of the return is in doubt";
    return { ...common, size: Number.MAX_VALUE, share: "no limit", plainNote, notes: told([result.refused]) };
  }
  const notes: Message[] = [];
  if (result.confounder.capped) notes.push({ code: "cappedBound" });
  if (weak) notes.push({ code: "weakLinkWithSpend" });
  return {
    ...common,
    size: result.bias,
    share: result.fraction === undefined ? NONE : formatPercent(result.fraction),
    left: formatNumber(result.adjusted),
    plainNote: weak ? "hardly tied to this budget, so a pass is little comfort" : undefined,
    notes: told(notes),
  };
}
