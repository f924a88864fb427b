import type { Benchmark } from "../bias/benchmark";
import { type Assessed, type Judgement, type Report, isAssessed, judgementsOf } from "../decisions/judge";
import { POSTERIOR_RV } from "./caveats";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable, tabulate } from "./result-table";
import { sentenceFor } from "./sentences";
import { say } from "./messages/message";

/** The result of VERDICTS. Its columns are public: users' formulas depend on their names and order. */
export function verdictTable(report: Report): ResultTable {
  return tabulate<Judgement>(
    {
      Channel: ({ channel }) => channel.name,
      Verdict: ({ verdict }) => verdict,
      ROI: figure(({ channel }) => channel.posterior.estimate),
      Low: figure(({ low }) => low),
      High: figure(({ high }) => high),
      "Break-even": figure(({ channel }) => channel.breakEven),
      Probability: figure(({ probability }) => probability),
      "Tips on direction": figure(({ tipping }) => tipping.direction),
      "Tips on spread": figure(({ tipping }) => tipping.spread),
      Benchmark: (judgement) => benchmarkLabel(shownBenchmark(judgement)),
      "Benchmark bias": figure((judgement) => {
        const bias = shownBenchmark(judgement)?.bias;
        return bias === "unbounded" ? NOT_AVAILABLE : bias;
      }),
      "RV to break-even": figure(({ rvToBreakEven }) => rvToBreakEven),
      Contraction: figure(({ contraction }) => contraction),
      "Prior probability": figure(({ priorProbability }) => priorProbability),
      Spend: ({ channel }) => channel.spend ?? NOT_SUPPLIED,
      Reading: (judgement) =>
        [
          sentenceFor(judgement, report.standard),
          ...notesFor(judgement),
          ...report.notes.map((note) => say(note)),
        ].join(" "),
    },
    judgementsOf(report),
  );
}

/** What a reader should know about this channel's input. */
export function notesFor(judgement: Judgement): string[] {
  if (!isAssessed(judgement)) return [];
  const { precision } = judgement.channel;
  const notes = judgement.channel.notes.map((note) => say(note));
  return precision && !precision.isOls ? [...notes, POSTERIOR_RV] : notes;
}

/** A partial benchmark is shown only when it overturns; otherwise it would look like a check that was passed. */
export function shownBenchmark(judgement: Judgement): Benchmark | undefined {
  if (!isAssessed(judgement)) return undefined;
  return judgement.findings.benchmarked || judgement.verdict === "overturned" ? judgement.channel.benchmark : undefined;
}

export function benchmarkLabel(benchmark: Benchmark | undefined): string {
  if (!benchmark) return NOT_SUPPLIED;
  return benchmark.k === 1 ? benchmark.name : `${benchmark.k}× ${benchmark.name}`;
}

function figure(pick: (judgement: Assessed) => ResultCell | undefined): (judgement: Judgement) => ResultCell {
  return (judgement) => (isAssessed(judgement) ? (pick(judgement) ?? NOT_SUPPLIED) : NOT_AVAILABLE);
}
