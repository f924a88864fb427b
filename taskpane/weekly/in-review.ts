import { DEFAULT_DECISION, breakEvenOf } from "../../src/bias/decision";
import { attempt, isRefused } from "../../src/refusal";
import type { Workings } from "../worker/workings";

/** Where a channel of the weekly table stands in the review. */
export interface InReview {
  /** The name that its verdict goes by. Absent when the model has no such channel, or there are no verdicts. */
  modelName?: string;
  /** On the scale of the weekly regression's ROI. */
  breakEven: number;
}

export function inReview(workings: Workings, name: string): InReview {
  const channel = attempt(() => workings.analysis.finder("tests")(name));
  const modelName = "name" in channel ? channel.name : undefined;
  if (!isRefused(channel)) return { modelName, breakEven: channel.target ? 1 / channel.target : channel.breakEven };
  const { breakEven = DEFAULT_DECISION.breakEven, margin } = workings.review.choices;
  return { modelName, breakEven: margin ? 1 / margin : breakEvenOf(breakEven) };
}

/** REGRESSION and BENCHMARKS take one break-even for all channels, so they get the strictest. */
export function fitBreakEven(workings: Workings): number {
  const { channels } = workings.weekly().model();
  return Math.max(...channels.map(({ name }) => inReview(workings, name).breakEven));
}
