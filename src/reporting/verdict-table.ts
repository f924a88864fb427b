import type { Benchmark } from "../bias/benchmark";
import { type Assessed, type Judgement, type Report, isAssessed, judgementsOf } from "../decisions/judge";
import { POSTERIOR_RV } from "./caveats";
import { VERDICT_COLUMNS } from "./columns/decisions";
import { NOT_AVAILABLE, NOT_SUPPLIED, type FigureCell, type ResultTable, tabulate } from "./result-table";
import { benchmarkName } from "./decisions/clauses";
import type { Face } from "./messages/voice";
import { sentenceFor } from "./sentences";
import { hasCode, say } from "./messages/message";

/** The result of VERDICTS. */
export function verdictTable(report: Report, face: Face): ResultTable {
  return tabulate(VERDICT_COLUMNS, judgementsOf(report), {
    channel: ({ channel }) => channel.name,
    verdict: ({ verdict }) => verdict,
    roi: figure(({ channel }) => channel.posterior.estimate),
    low: figure(({ low }) => low),
    high: figure(({ high }) => high),
    breakEven: figure(({ channel }) => channel.breakEven),
    probability: figure(({ probability }) => probability),
    tipsOnDirection: figure(({ tipping }) => tipping.direction),
    tipsOnSpread: figure(({ tipping }) => tipping.spread),
    benchmark: (judgement) => benchmarkLabel(shownBenchmark(judgement)),
    benchmarkBias: figure((judgement) => {
      const bias = shownBenchmark(judgement)?.bias;
      return bias === "unbounded" ? NOT_AVAILABLE : bias;
    }),
    rvToBreakEven: figure(({ rvToBreakEven }) => rvToBreakEven),
    contraction: figure(({ contraction }) => contraction),
    priorProbability: figure(({ priorProbability }) => priorProbability),
    spend: ({ channel }) => channel.spend,
    reading: (judgement) =>
      [
        sentenceFor(judgement, report.standard, face),
        ...notesFor(judgement, face),
        ...sharedNotes(judgement, report, face),
      ].join(" "),
  });
}

/** What a reader should know about this channel's input. */
export function notesFor(judgement: Judgement, face: Face): string[] {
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

function figure(pick: (judgement: Assessed) => FigureCell): (judgement: Judgement) => FigureCell {
  return (judgement) => (isAssessed(judgement) ? pick(judgement) : NOT_AVAILABLE);
}
