import type { Advice } from "../../src/decisions/actions";
import { isAfterTests } from "../../src/decisions/after-tests";
import { type Judgement, isAssessed, judgementsOf } from "../../src/decisions/judge";
import { attempt, isRefused, orRefuse } from "../../src/refusal";
import { axisEnd, channelCharts, channelDetail } from "../../src/reporting/channel-detail";
import { actionReason } from "../../src/reporting/decisions/actions";
import { testedLines } from "../../src/reporting/decisions/after-tests";
import { provenanceOf } from "../../src/reporting/decisions/basis";
import { evidenceOf } from "../../src/reporting/decisions/evidence";
import { plainSentenceFor } from "../../src/reporting/decisions/plain-sentences";
import { spendByAction } from "../../src/reporting/decisions/summary";
import { say } from "../../src/reporting/messages/message";
import { sentenceFor } from "../../src/reporting/sentences";
import { notesFor, shownBenchmark } from "../../src/reporting/verdict-table";
import { examineStudy } from "../../src/study/examine-study";
import type { Channel, Study } from "../../src/study/study";
import { memo } from "../worker/memo";
import type { Workings } from "../worker/workings";
import { type PaneAnalysis, type ChannelRow, type OpenChannel, PORTFOLIO_KEY, channelRowKey } from "./analysis";
import { nameQuestions } from "./name-questions";

const charts = memo(channelCharts);

/**
 * The review's verdicts, with the curves of the row whose key is `open`. A lone channel is always open. A refusal comes
 * back with as much as was read, so that the user can correct it.
 */
export async function analyse(workings: Workings, { open }: { open?: string }): Promise<PaneAnalysis> {
  const { review, standard } = workings;
  const analysis: PaneAnalysis = {
    standard,
    questions: [],
    rows: [],
    totals: [],
    notes: [],
    areCosts: false,
    withOwnHurdle: [],
    provenance: {},
    otherRoles: review.writtenRoles?.length ? (await import("./other-roles")).otherRolesIn(workings) : [],
  };
  const outcome = attempt(() => {
    const tables = workings.studyTables();
    const examination = examineStudy(tables, workings.choices());
    const { account, areCosts } = examination;
    const hasEvent = (name: string): boolean => review.events?.some(({ channel }) => channel === name) ?? false;
    const questions = [...examination.questions, ...nameQuestions(examination, hasEvent)];
    Object.assign(analysis, { account, questions, areCosts });
    const study = orRefuse(examination.study);
    const report = workings.report();
    const advice = workings.advice();
    const judgements = judgementsOf(report);
    analysis.provenance = provenanceOf(study, review.provenance);
    analysis.totals = spendByAction(advice);
    analysis.rows = judgements.map((judgement, i) => rowOf(judgement, advice.at(i), i, workings));
    analysis.notes = [...report.notes, ...(report.noPortfolio ? [report.noPortfolio] : [])].map((note) =>
      say(note, { face: "pane" }),
    );
    analysis.draws = drawsIn(study);
    analysis.withOwnHurdle = withOwnHurdle(study, workings);
    const index = judgements.length === 1 ? 0 : analysis.rows.findIndex(({ key }) => key === open);
    if (index >= 0) analysis.open = openChannel(analysis.rows[index].key, judgements[index], workings);
  });
  return isRefused(outcome) ? { ...analysis, rows: [], refused: outcome.refused } : analysis;
}

function usableIn({ channels }: Study): Channel[] {
  return channels.filter((channel): channel is Channel => !isRefused(channel));
}

function drawsIn(study: Study): PaneAnalysis["draws"] {
  const counts = usableIn(study).flatMap(({ posterior }) =>
    posterior.kind === "draws" ? posterior.sorted.length : [],
  );
  return counts.length > 0 ? [Math.min(...counts), Math.max(...counts)] : undefined;
}

function withOwnHurdle(study: Study, { review: { choices } }: Workings): string[] {
  const { breakEven, margin, targetCost } = choices;
  const typed = [breakEven === "any" ? 0 : breakEven, margin && 1 / margin].filter((each) => each !== undefined);
  const isOwn = (channel: Channel): boolean =>
    channel.target === undefined
      ? typed.length > 0 && channel.breakEven !== Math.max(...typed)
      : Boolean(targetCost) && channel.target !== targetCost;
  return usableIn(study)
    .filter(isOwn)
    .map(({ name }) => name);
}

/** The portfolio has no advice. */
function rowOf(judgement: Judgement, advice: Advice | undefined, index: number, workings: Workings): ChannelRow {
  const { name, spend } = judgement.channel;
  const row: ChannelRow = {
    index,
    key: advice ? channelRowKey(name) : PORTFOLIO_KEY,
    name,
    spend,
    isPortfolio: !advice,
    verdict: judgement.verdict,
    checkedAgainst: "nothing",
    action: advice?.action,
    reason: advice && actionReason(advice, workings.currency(), "pane"),
    sentence: plainSentenceFor(judgement, workings.standard, "pane"),
  };
  if (!isAssessed(judgement)) return row;
  const { channel, afterTests, ...figures } = judgement;
  const { posterior, marginal, breakEven, margin, target } = channel;
  return {
    ...row,
    checkedAgainst: judgement.checkedAgainst,
    figures: {
      ...figures,
      estimate: posterior.estimate,
      marginal: marginal?.estimate,
      roiAfterTests: isAfterTests(afterTests.roi) ? afterTests.roi.posterior.estimate : undefined,
      testedLines: testedLines(judgement),
      breakEven,
      margin,
      target,
      benchmark: shownBenchmark(judgement),
      evidence: evidenceOf(judgement),
    },
  };
}

function openChannel(key: string, judgement: Judgement, { standard, review }: Workings): OpenChannel {
  const words = { key, reading: sentenceFor(judgement, standard, "pane"), notes: notesFor(judgement, "pane") };
  if (!isAssessed(judgement)) return words;
  const { channel, tipping } = judgement;
  const benchmark = shownBenchmark(judgement);
  const detail = channelDetail({ ...channel, benchmark }, standard, review.measured);
  return { ...words, detail: { ...detail, ...charts(channel, standard.heldSpread, axisEnd(tipping, benchmark)) } };
}
