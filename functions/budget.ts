import { actionsResult, allocationResult, contestResult, planResult } from "../src/analysis/results";
import { analysisFrom, analysisResult } from "./boundary/analysis";
import { channelName } from "./boundary/arguments";
import { tableResult } from "./boundary/results";

/**
 * Whether to raise, keep, test or reduce each channel, and what a test of it is worth.
 * @customfunction ACTIONS ACTIONS
 * @param roi The model's table, as for VERDICTS, with each channel's Marginal ROI where the model gives one.
 * @param [breakEven] The ROI at which a channel pays for itself, the target for a cost per acquisition, or "any". Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it. Default 0.8.
 * @param [tests] Lift tests with their headers, as for TESTS.
 * @param [heldSpread] The spread of the bias that is held while its direction grows. Default 0.05.
 */
export function actions(
  roi: unknown[][],
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  prior?: unknown[][],
  level?: number,
  tests?: unknown[][],
  heldSpread?: number,
): unknown[][] {
  return analysisResult({ roi, breakEven, confidence, details, prior, level, tests, heldSpread }, actionsResult);
}

/**
 * What a change of budget gains, and how much hidden bias that can absorb.
 * @customfunction PLAN PLAN
 * @param roi The model's table, as for VERDICTS, with each channel's Marginal ROI where the model gives one.
 * @param plan A row per channel with its Change, in money or under a percent header; or Current spend and Planned spend; or an optimiser's export.
 * @param [breakEven] The ROI at which a channel pays for itself, the target for a cost per acquisition, or "any". Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it. Default 0.8.
 * @param [tests] Lift tests with their headers, as for TESTS.
 * @param [heldSpread] The spread of the bias that is held while its direction grows. Default 0.05.
 */
export function budgetPlan(
  roi: unknown[][],
  plan: unknown[][],
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  prior?: unknown[][],
  level?: number,
  tests?: unknown[][],
  heldSpread?: number,
): unknown[][] {
  return analysisResult({ roi, plan, breakEven, confidence, details, prior, level, tests, heldSpread }, planResult);
}

/**
 * The best plan that survives hidden bias: how much to add to each channel, or to take from it.
 * @customfunction ALLOCATE ALLOCATE
 * @param roi The model's table, as for VERDICTS, with each channel's Spend and Marginal ROI.
 * @param [total] The new total spend, a share of today's such as 90%, or "same". Left out, the total is free.
 * @param [limits] How far a channel may move either way. Default 30%. Or a table of Min spend and Max spend, or a plan to stay within.
 * @param [breakEven] The ROI at which a channel pays for itself, the target for a cost per acquisition, or "any". Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it. Default 0.8.
 * @param [tests] Lift tests with their headers, as for TESTS.
 * @param [heldSpread] The spread of the bias that is held while its direction grows. Default 0.05.
 */
export function allocate(
  roi: unknown[][],
  total?: unknown,
  limits?: unknown[][],
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  prior?: unknown[][],
  level?: number,
  tests?: unknown[][],
  heldSpread?: number,
): unknown[][] {
  const given = { roi, total, limits, breakEven, confidence, details, prior, level, tests, heldSpread };
  return analysisResult(given, allocationResult);
}

/**
 * The probability that one channel pays better than another, and how much hidden bias that can absorb.
 * @customfunction BEATS BEATS
 * @param roi The model's table, as for VERDICTS.
 * @param first The name of the channel that seems better.
 * @param second The name of the channel to compare it with.
 * @param [breakEven] The ROI at which a channel pays for itself, the target for a cost per acquisition, or "any". Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it. Default 0.8.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [tests] Lift tests with their headers, as for TESTS.
 * @param [heldSpread] The spread of the bias that is held while its direction grows. Default 0.05.
 */
export function beats(
  roi: unknown[][],
  first: unknown,
  second: unknown,
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  level?: number,
  prior?: unknown[][],
  tests?: unknown[][],
  heldSpread?: number,
): unknown[][] {
  return tableResult(() => {
    const analysis = analysisFrom({ roi, breakEven, confidence, details, prior, level, tests, heldSpread });
    const [labels, values] = contestResult(analysis, channelName(first, "first"), channelName(second, "second")).table;
    return labels.map((label, i) => [label, values[i]]);
  });
}
