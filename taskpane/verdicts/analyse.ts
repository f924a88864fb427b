import type { Analysis } from "../../src/analysis/analysis";
import type { Advice } from "../../src/decisions/actions";
import { isAfterTests } from "../../src/decisions/after-tests";
import { type Judgement, isAssessed, judgementsOf } from "../../src/decisions/judge";
import { attempt, isRefused } from "../../src/refusal";
import { axisEnd, channelCharts, channelDetail } from "../../src/reporting/channel-detail";
import { actionReason } from "../../src/reporting/decisions/actions";
import { testedLines } from "../../src/reporting/decisions/after-tests";
import { provenanceOf } from "../../src/reporting/decisions/basis";
import { evidenceOf } from "../../src/reporting/decisions/evidence";
import { plainSentenceFor } from "../../src/reporting/decisions/plain-sentences";
import { spendByAction } from "../../src/reporting/decisions/summary";
import { sentenceFor } from "../../src/reporting/sentences";
import { notesFor, shownBenchmark } from "../../src/reporting/verdict-table";
import type { Study } from "../../src/study/study";
import { inWords } from "../in-words";
import type { Workings } from "../worker/workings";
import { type PaneAnalysis, type ChannelRow, type OpenChannel, PORTFOLIO_KEY, channelRowKey } from "./analysis";
import { standingOf } from "./standing";

type Verdicts = Pick<PaneAnalysis, "rows" | "provenance" | "totals" | "notes" | "draws" | "withOwnHurdle" | "open">;

const NO_VERDICTS: Verdicts = { rows: [], provenance: {}, totals: [], notes: [], withOwnHurdle: [] };

/**
 * The review's verdicts, with the curves of the row whose key is `open`. A lone channel is always open. A refusal comes
 * back with as much as was read, so that the user can correct it.
 */
export async function analyse(workings: Workings, { open }: { open?: string }): Promise<PaneAnalysis> {
  const { review, analysis } = workings;
  const verdicts = attempt(() => verdictsOf(workings, open));
  const accounts = analysis.accounts();
  return {
    standard: analysis.standard,
    accounts,
    account: accounts[analysis.modelId],
    answerBasis: analysis.answerBasis(),
    questions: analysis.questions(),
    areCosts: analysis.areCosts(),
    respelt: isRefused(verdicts) ? {} : respeltIn(workings),
    otherRoles: review.writtenRoles?.length ? (await import("./other-roles")).otherRolesIn(workings) : [],
    ...(isRefused(verdicts) ? { ...NO_VERDICTS, ...verdicts } : verdicts),
  };
}

function verdictsOf(workings: Workings, open: string | undefined): Verdicts {
  const { review, analysis } = workings;
  const [study, report, advice] = [analysis.study(), analysis.report(), analysis.advice()];
  const judgements = judgementsOf(report);
  const rows = judgements.map((judgement, i) => rowOf(judgement, advice.at(i), i, analysis));
  const index = judgements.length === 1 ? 0 : rows.findIndex(({ key }) => key === open);
  return {
    rows,
    provenance: provenanceOf(study, review.provenance),
    totals: spendByAction(advice),
    notes: [...report.notes, ...(report.noPortfolio ? [report.noPortfolio] : [])].map(inWords),
    draws: drawsIn(study),
    withOwnHurdle: analysis.withOwnHurdle(),
    open: index < 0 ? undefined : openChannel(rows[index].key, judgements[index], workings),
  };
}

function respeltIn({ review, analysis }: Workings): PaneAnalysis["respelt"] {
  const { choices, share, contest, typedTests = [], moves = [] } = review;
  const typed = [
    ...Object.keys(choices.typedBenchmarks ?? {}),
    ...share.leftOut,
    ...Object.values(contest ?? {}),
    ...typedTests.map(({ channel }) => channel),
    ...moves.flatMap(({ from, to }) => [from, to].flatMap((name) => name ?? [])),
  ];
  const index = analysis.index();
  const today = (name: string): string => (index.names.includes(name) ? name : (index.typed(name) ?? name));
  return Object.fromEntries(typed.map((name) => [name, today(name)]).filter(([was, is]) => was !== is));
}

function drawsIn({ channels }: Study): PaneAnalysis["draws"] {
  const counts = channels.flatMap((channel) =>
    !isRefused(channel) && channel.posterior.kind === "draws" ? channel.posterior.sorted.length : [],
  );
  return counts.length > 0 ? [Math.min(...counts), Math.max(...counts)] : undefined;
}

/** The portfolio has no advice. */
function rowOf(judgement: Judgement, advice: Advice | undefined, index: number, analysis: Analysis): ChannelRow {
  const { name, spend } = judgement.channel;
  const row: ChannelRow = {
    index,
    key: advice ? channelRowKey(name) : PORTFOLIO_KEY,
    name,
    spend,
    isPortfolio: !advice,
    ...standingOf(judgement),
    action: advice?.action,
    reason: advice && actionReason(advice, analysis.currency(), "pane"),
    sentence: plainSentenceFor(judgement, analysis.standard, "pane"),
  };
  if (!isAssessed(judgement)) return row;
  const { channel, afterTests, ...figures } = judgement;
  const { posterior, marginal, breakEven } = channel;
  // The portfolio has no target of its own, but its channels' gives it a cost.
  const judged = advice ? [channel] : analysis.study().channels;
  const targets = new Set(judged.flatMap((each) => (isRefused(each) ? [] : (each.target ?? []))));
  return {
    ...row,
    figures: {
      ...figures,
      estimate: posterior.estimate,
      marginal: marginal?.estimate,
      roiAfterTests: isAfterTests(afterTests.roi) ? afterTests.roi.posterior.estimate : undefined,
      testedLines: testedLines(judgement),
      breakEven,
      target: targets.size > 1 ? "several" : [...targets][0],
      benchmark: shownBenchmark(judgement),
      evidence: evidenceOf(judgement),
    },
  };
}

function openChannel(key: string, judgement: Judgement, { analysis, review, memory }: Workings): OpenChannel {
  const { standard } = analysis;
  const words = { key, reading: sentenceFor(judgement, standard, "pane"), notes: notesFor(judgement, "pane") };
  if (!isAssessed(judgement)) return words;
  const { channel, tipping } = judgement;
  const benchmark = shownBenchmark(judgement);
  const detail = channelDetail({ ...channel, benchmark }, standard, review.measured);
  const drawn = [channel, standard.heldSpread, axisEnd(tipping, benchmark)] as const;
  return { ...words, detail: { ...detail, ...memory.recall("charts", [...drawn], () => channelCharts(...drawn)) } };
}
