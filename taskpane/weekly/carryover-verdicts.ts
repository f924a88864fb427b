import type { Analysis } from "../../src/analysis/analysis";
import { type Judgement, isAssessed, judgeChannels } from "../../src/decisions/judge";
import { attempt, isRefused } from "../../src/refusal";
import {
  type AtCarryover,
  type CarryoverPoint,
  type CarryoverVerdict,
  acrossCarryovers,
  carryoverPoint,
} from "../../src/reporting/regression/across-carryovers";
import type { Workings } from "../worker/workings";
import { inReview } from "./in-review";

/** The review's own verdict on a weekly channel, at each carryover that the data allow. */
export function carryoverVerdicts(workings: Workings, channel: number): CarryoverPoint[] {
  const model = workings.weekly().model();
  const { modelName } = inReview(workings, model.channels[channel].name);
  const natural = modelName === undefined ? undefined : workings.weekly().naturalTests();
  const verdictAmong = (judgements: Judgement[]): CarryoverVerdict => {
    const judgement = judgements.find(({ channel }) => channel.name === modelName);
    if (!judgement || !isAssessed(judgement))
      return { verdict: "not assessable", checkedAgainst: "nothing", loses: false };
    return { verdict: judgement.verdict, checkedAgainst: judgement.checkedAgainst, loses: judgement.findings.loses };
  };
  const events = natural?.map(({ event }) => event);
  const refits = workings.memory.recall("refits", [model, channel, natural], () =>
    acrossCarryovers(model, channel, events),
  );
  return refits.map((at) =>
    carryoverPoint(at, modelName === undefined ? undefined : verdictAmong(judgedAt(workings.analysis, at, modelName))),
  );
}

/** The review's verdicts on another fit of the weekly data. Only tested channels bear on another's. */
function judgedAt(analysis: Analysis, refit: AtCarryover, name: string): Judgement[] {
  const study = attempt(() => analysis.varied({}, refit).study());
  if (isRefused(study)) return [];
  const channels = study.channels.filter((channel) => channel.name === name || "tests" in channel);
  return judgeChannels({ ...study, channels }, analysis.standard);
}
