import type { Analysis } from "../../src/analysis/analysis";
import { type Judgement, judgeChannels } from "../../src/decisions/judge";
import { attempt, isRefused } from "../../src/refusal";
import {
  type AtCarryover,
  type CarryoverPoint,
  acrossCarryovers,
  carryoverPoint,
} from "../../src/reporting/regression/across-carryovers";
import { standingOf } from "../verdicts/standing";
import type { Workings } from "../worker/workings";
import { inReview } from "./in-review";

/** The review's own verdict on a weekly channel, at each carryover that the data allow. */
export function carryoverVerdicts(workings: Workings, channel: number): CarryoverPoint[] {
  const model = workings.weekly().model();
  const { modelName } = inReview(workings, model.channels[channel].name);
  const natural = modelName === undefined ? undefined : workings.weekly().naturalTests();
  const events = natural?.map(({ event }) => event);
  const refits = workings.memory.recall("refits", [model, channel, natural], () =>
    acrossCarryovers(model, channel, events),
  );
  return refits.map((at) =>
    carryoverPoint(at, modelName === undefined ? undefined : standingOf(judgedAt(workings.analysis, at, modelName))),
  );
}

/** The review's verdict on a channel under another fit of the weekly data. Only tested channels bear on another's. */
function judgedAt(analysis: Analysis, refit: AtCarryover, name: string): Judgement | undefined {
  const study = attempt(() => analysis.varied({}, refit).study());
  if (isRefused(study)) return undefined;
  const channels = study.channels.filter((channel) => channel.name === name || "tests" in channel);
  return judgeChannels({ ...study, channels }, analysis.standard).find(({ channel }) => channel.name === name);
}
