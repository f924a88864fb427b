import { type Judgement, type Report, isAssessed, judgementsOf } from "../../../src/decisions/judge";
import type { Bias } from "../../../src/bias/probability";
import type { Examination } from "../../../src/study/examine-study";
import { attempt, isRefused } from "../../../src/refusal";
import { axisEnd, channelCharts, channelDetail } from "../../../src/reporting/channel-detail";
import { sentenceFor } from "../../../src/reporting/sentences";
import { notesFor, shownBenchmark } from "../../../src/reporting/verdict-table";
import { memo } from "../../jobs/memo";
import type { Grids, Progress } from "../../jobs/protocol";
import type { Analysis, ChannelRow, OpenChannel } from "../analysis";
import type { StudyRequest } from "../request";
import { checkTyped, examinationFor, reportFor } from "./study";
import { say } from "../../../src/reporting/messages/message";

export interface AnalyseRequest extends StudyRequest {
  /** The key of the row whose curves are wanted. A lone channel is always open. */
  open?: string;
  measured?: Bias;
}

const charts = memo(channelCharts);

/** A refusal comes back with as much as was read, so that the user can correct it. */
export function analyse(request: AnalyseRequest, grids: Grids, progress: Progress): Analysis {
  const analysis: Analysis = {
    standard: request.standard,
    rows: [],
    notes: [],
    areCosts: false,
    unmatched: { roi: [], details: [] },
  };
  const outcome = attempt(() => {
    Object.assign(analysis, describe(examinationFor(request, grids)));
    checkTyped(request);
    const { report } = reportFor(request, grids, progress);
    const judgements = judgementsOf(report);
    analysis.rows = judgements.map((judgement, i) => rowOf(judgement, i, report));
    const index = judgements.length === 1 ? 0 : analysis.rows.findIndex(({ key }) => key === request.open);
    analysis.notes = report.notes.map((note) => say(note, { face: "pane" }));
    analysis.open = openChannel(judgements[index], index, request);
  });
  return isRefused(outcome) ? { ...analysis, rows: [], refused: say(outcome.refused, { face: "pane" }) } : analysis;
}

function describe({ study, account, areCosts, unmatched }: Examination): Partial<Analysis> {
  const strays = unmatched.filter(({ table }) => table === "details");
  const counts = (isRefused(study) ? [] : study.channels).flatMap((channel) =>
    !isRefused(channel) && channel.posterior.kind === "draws" ? [channel.posterior.sorted.length] : [],
  );
  return {
    account,
    areCosts,
    draws: counts.length > 0 ? [Math.min(...counts), Math.max(...counts)] : undefined,
    unmatched: {
      roi: [...new Set(strays.flatMap(({ candidates }) => candidates))],
      details: [...new Set(strays.map(({ name }) => name))],
    },
  };
}

function rowOf(judgement: Judgement, index: number, report: Report): ChannelRow {
  const { name, spend } = judgement.channel;
  const isPortfolio = judgement === report.portfolio;
  const row = {
    index,
    key: isPortfolio ? "portfolio" : `channel ${name}`,
    name,
    spend,
    isPortfolio,
    verdict: judgement.verdict,
    sentence: sentenceFor(judgement, report.standard),
    notes: notesFor(judgement),
  };
  if (!isAssessed(judgement)) return row;
  const { channel, ...figures } = judgement;
  return {
    ...row,
    figures: {
      ...figures,
      estimate: channel.posterior.estimate,
      breakEven: channel.breakEven,
      target: channel.target,
      benchmark: shownBenchmark(judgement),
    },
  };
}

function openChannel(
  judgement: Judgement | undefined,
  index: number,
  { standard, measured }: AnalyseRequest,
): OpenChannel | undefined {
  if (!judgement || !isAssessed(judgement)) return undefined;
  const { channel, tipping } = judgement;
  const benchmark = shownBenchmark(judgement);
  return {
    index,
    ...channelDetail({ ...channel, benchmark }, standard, measured),
    ...charts(channel, standard.heldSpread, axisEnd(tipping, benchmark)),
  };
}
