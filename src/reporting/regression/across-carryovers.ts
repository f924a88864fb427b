import { isRefused } from "../../refusal";
import { allowedCarryovers } from "../../regression/carryover";
import { type WeeklyModel, fitWeekly } from "../../regression/weekly-model";
import { type WeeklyTables, weeklyTables } from "./weekly-tables";

/** One channel's result were its carryover known to be this. The tables give its verdict there. */
export interface AtCarryover extends WeeklyTables {
  carryover: number;
  /** The one that the model uses. */
  isUsed: boolean;
  roi: number;
  se: number;
}

/**
 * A channel at each carryover that the data allow, and at the one in use, in ascending order. The other channels keep
 * theirs. Each is a whole refit, so ask for one channel at a time. It is empty without a date.
 */
export function acrossCarryovers(model: WeeklyModel, channel: number, k: number, breakEven: number): AtCarryover[] {
  const { data, design, channels } = model;
  const used = channels[channel].carryover;
  if (!data.date || isRefused(channels[channel].fit)) return [];
  const carryovers = [...new Set([used, ...allowedCarryovers(data, design, channel)])].sort((a, b) => a - b);
  return carryovers.flatMap((carryover) => {
    const refitted = fitWeekly({
      ...data,
      channels: data.channels.with(channel, { ...data.channels[channel], carryover }),
    });
    const { fit } = refitted.channels[channel];
    if (isRefused(fit)) return [];
    const tables = weeklyTables(refitted, [k], breakEven);
    return [{ carryover, isUsed: carryover === used, roi: fit.roi.estimate, se: fit.se, ...tables }];
  });
}
