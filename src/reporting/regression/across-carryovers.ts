import { normalPosterior } from "../../bias/posterior";
import { reportedInterval } from "../../decisions/judge";
import type { CheckedAgainst, Verdict } from "../../decisions/verdict";
import { isRefused } from "../../refusal";
import { allowedCarryovers } from "../../regression/carryover";
import { type SpendEvent, type ShockTest, testEvents } from "../../regression/shock-tests";
import { type WeeklyModel, fitWeekly } from "../../regression/weekly-model";

/** One channel's result at one carryover. The model and its experiments give its verdict there. */
export interface AtCarryover {
  model: WeeklyModel;
  carryover: number;
  /** The one that the model uses. */
  isUsed: boolean;
  roi: number;
  se: number;
  /** What the natural experiments measure there. */
  natural: ShockTest[];
}

export interface CarryoverVerdict {
  verdict: Verdict;
  checkedAgainst: CheckedAgainst;
  loses: boolean;
}

/** The same, judged and ready to draw. It has no verdict where no study has the channel. */
export interface CarryoverPoint extends Pick<AtCarryover, "carryover" | "isUsed" | "roi"> {
  low: number;
  high: number;
  judged?: CarryoverVerdict;
}

/** Neighbouring carryovers that give one verdict. */
export interface VerdictRun extends CarryoverVerdict {
  from: number;
  to: number;
}

/**
 * A channel at each carryover that the data allow, and at the one in use, in ascending order. The other channels keep
 * theirs. Each is a whole refit, so ask for one channel at a time. It is empty without a date.
 *
 * A refit takes its carryovers as known, and would look surer than the model for that alone. So its errors are widened
 * as much as the fitting widened the model's.
 */
export function acrossCarryovers(model: WeeklyModel, channel: number, events: SpendEvent[] = []): AtCarryover[] {
  const { data, design, channels } = model;
  const used = channels[channel].carryover;
  if (!data.date || isRefused(channels[channel].fit)) return [];
  const carryovers = [...new Set([used, ...allowedCarryovers(data, design, channel)])].sort((a, b) => a - b);
  const refitAt = (carryover: number): WeeklyModel =>
    fitWeekly({ ...data, channels: data.channels.with(channel, { ...data.channels[channel], carryover }) });
  const widenings = refitAt(used).channels.map(({ fit }, i) => {
    const own = channels[i].fit;
    return isRefused(fit) || isRefused(own) ? 1 : Math.max(1, own.se / fit.se);
  });
  return carryovers.flatMap((carryover) => {
    const refitted = carryover === used ? model : widened(refitAt(carryover), widenings);
    const { fit } = refitted.channels[channel];
    if (isRefused(fit)) return [];
    const tests = events.length > 0 ? testEvents(refitted, events) : [];
    return {
      carryover,
      isUsed: carryover === used,
      roi: fit.roi.estimate,
      se: fit.se,
      model: refitted,
      natural: tests.filter((test): test is ShockTest => !isRefused(test)),
    };
  });
}

function widened(model: WeeklyModel, widenings: number[]): WeeklyModel {
  const channels = model.channels.map((channel, i) =>
    isRefused(channel.fit) ? channel : { ...channel, fit: { ...channel.fit, se: channel.fit.se * widenings[i] } },
  );
  return { ...model, channels };
}

export function carryoverPoint({ carryover, isUsed, roi, se }: AtCarryover, judged?: CarryoverVerdict): CarryoverPoint {
  return { carryover, isUsed, roi, ...reportedInterval(normalPosterior(roi, se)), judged };
}

export function verdictRuns(points: CarryoverPoint[]): VerdictRun[] {
  const runs: VerdictRun[] = [];
  for (const { carryover, judged } of points) {
    const last = runs.at(-1);
    if (!judged) continue;
    if (last?.verdict !== judged.verdict) runs.push({ ...judged, from: carryover, to: carryover });
    else {
      last.to = carryover;
      // A run's badge claims no more than holds all along it.
      last.loses &&= judged.loses;
      if (judged.checkedAgainst === "nothing") last.checkedAgainst = "nothing";
    }
  }
  return runs;
}
