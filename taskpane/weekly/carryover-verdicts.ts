import { type Judgement, isAssessed, judgeChannels } from "../../src/decisions/judge";
import { type Table, tableOf } from "../../src/reading/cells";
import { attempt, isRefused } from "../../src/refusal";
import type { WeeklyModel } from "../../src/regression/weekly-model";
import {
  type AtCarryover,
  type CarryoverPoint,
  type CarryoverVerdict,
  acrossCarryovers,
  carryoverPoint,
} from "../../src/reporting/regression/across-carryovers";
import type { ResultTable } from "../../src/reporting/result-table";
import { buildStudy } from "../../src/study/build-study";
import { memo } from "../worker/memo";
import type { Workings } from "../worker/workings";
import { inReview } from "./in-review";

const refits = memo((model: WeeklyModel, channel: number, k: number, natural: ReturnType<Workings["naturalTests"]>) =>
  acrossCarryovers(
    model,
    channel,
    k,
    1,
    natural?.tests.map(({ event }) => event),
  ),
);

/** The review's own verdict on a weekly channel, at each carryover that the data allow. */
export function carryoverVerdicts(workings: Workings, channel: number): CarryoverPoint[] {
  const model = workings.weeklyModel();
  const { modelName } = inReview(workings, model.channels[channel].name);
  const natural = modelName === undefined ? undefined : workings.naturalTests();
  const verdictAmong = (judgements: Judgement[]): CarryoverVerdict => {
    const judgement = judgements.find(({ channel }) => channel.name === modelName);
    if (!judgement || !isAssessed(judgement))
      return { verdict: "not assessable", checkedAgainst: "nothing", loses: false };
    return { verdict: judgement.verdict, checkedAgainst: judgement.checkedAgainst, loses: judgement.findings.loses };
  };
  return refits(model, channel, workings.review.multiple ?? 1, natural).map((at) =>
    carryoverPoint(at, modelName === undefined ? undefined : verdictAmong(judgedAt(workings, at, modelName))),
  );
}

/** The review with these tables in the place of the weekly data's. Only tested channels bear on another's verdict. */
function judgedAt(workings: Workings, at: AtCarryover, name: string): Judgement[] {
  const { roi, details = [], prior, tests = [] } = workings.studyTables();
  const own = workings.weeklyResults();
  const refitted = new Map<Table | undefined, ResultTable | undefined>([
    [own?.regression, at.regression],
    [own?.benchmarks, at.benchmarks],
    [workings.naturalTests()?.table, at.naturalTests],
  ]);
  const swap = (table: Table): Table => {
    const rows = refitted.get(table);
    return rows ? tableOf(rows) : table;
  };
  const tables = { roi: swap(roi), details: details.map(swap), prior, tests: tests.map(swap) };
  const study = attempt(() => buildStudy(tables, workings.choices()));
  if (isRefused(study)) return [];
  const channels = study.channels.filter((channel) => channel.name === name || "tests" in channel);
  return judgeChannels({ ...study, channels }, workings.standard);
}
