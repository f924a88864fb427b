import type { Benchmark } from "../bias/benchmark";
import { type Assessed, type Judgement, type Report, isAssessed, judgementsOf } from "../decisions/judge";
import { POSTERIOR_RV } from "./caveats";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable, tabulate } from "./result-table";
import { benchmarkName } from "./decisions/clauses";
import type { Face } from "./messages/voice";
import { sentenceFor } from "./sentences";
import { hasCode, say } from "./messages/message";

/** The result of VERDICTS. Its columns are public: users' formulas depend on their names and order. */
export function verdictTable(report: Report, face: Face = "formula"): ResultTable {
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
          sentenceFor(judgement, report.standard, face),
          ...notesFor(judgement, face),
          ...sharedNotes(judgement, report, face),
        ].join(" "),
    },
    judgementsOf(report),
  );
}

/** What a reader should know about this channel's input. */
export function notesFor(judgement: Judgement, face: Face = "formula"): string[] {
  if (!isAssessed(judgement)) return [];
  const { precision } = judgement.channel;
  const notes = judgement.channel.notes.map((note) => say(note, { face }));
  return precision && !precision.isOls ? [...notes, POSTERIOR_RV] : notes;
}

/** The notes on the whole input. That no spend was given is no channel's doing, so only the last row says it. */
function sharedNotes(judgement: Judgement, { notes, noPortfolio, channels }: Report, face: Face): string[] {
  const tellsWhy = noPortfolio && (!hasCode(noPortfolio, "portfolioWithoutSpend") || judgement === channels.at(-1));
  return (tellsWhy ? [...notes, noPortfolio] : notes).map((note) => say(note, { face }));
}

/** A partial benchmark is shown only when it overturns; otherwise it would look like a check that was passed. */
export function shownBenchmark(judgement: Judgement): Benchmark | undefined {
  if (!isAssessed(judgement)) return undefined;
  return judgement.channel.benchmark?.partial && judgement.verdict !== "overturned"
    ? undefined
    : judgement.channel.benchmark;
}

export function benchmarkLabel(benchmark: Benchmark | undefined): string {
  if (!benchmark) return NOT_SUPPLIED;
  return benchmark.k === 1 ? benchmarkName(benchmark) : `${benchmark.k}× ${benchmark.name}`;
}

function figure(pick: (judgement: Assessed) => ResultCell | undefined): (judgement: Judgement) => ResultCell {
  return (judgement) => (isAssessed(judgement) ? (pick(judgement) ?? NOT_SUPPLIED) : NOT_AVAILABLE);
}
