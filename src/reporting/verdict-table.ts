import type { Benchmark } from "../bias/benchmark";
import { type Judgement, type Report, isAssessed, judgementsOf } from "../decisions/judge";
import { POSTERIOR_RV } from "./caveats";
import { VERDICT_COLUMNS } from "./columns/decisions";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultTable, blankRow, tabulate } from "./result-table";
import { benchmarkName } from "./decisions/clauses";
import type { Face } from "./messages/voice";
import { sentenceFor } from "./sentences";
import { hasCode, say } from "./messages/message";

/** The result of VERDICTS. */
export function verdictTable(report: Report, face: Face): ResultTable {
  return tabulate(VERDICT_COLUMNS, judgementsOf(report), (judgement) => {
    const { name, spend } = judgement.channel;
    const benchmark = shownBenchmark(judgement);
    const reading = [
      sentenceFor(judgement, report.standard, face),
      ...notesFor(judgement, face),
      ...sharedNotes(judgement, report, face),
    ].join(" ");
    const known = { channel: name, verdict: judgement.verdict, benchmark: benchmarkLabel(benchmark), spend, reading };
    if (!isAssessed(judgement)) return { ...blankRow(VERDICT_COLUMNS, NOT_AVAILABLE), ...known };
    const { channel, low, high, probability, tipping, rvToBreakEven, contraction, priorProbability } = judgement;
    return {
      ...known,
      roi: channel.posterior.estimate,
      low,
      high,
      breakEven: channel.breakEven,
      probability,
      tipsOnDirection: tipping.direction,
      tipsOnSpread: tipping.spread,
      benchmarkBias: benchmark?.bias === "unbounded" ? NOT_AVAILABLE : benchmark?.bias,
      rvToBreakEven,
      contraction,
      priorProbability,
    };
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
