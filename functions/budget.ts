import { adviceFor } from "../src/decisions/actions";
import { contestOf } from "../src/decisions/beats";
import { judgePlan } from "../src/decisions/plan";
import { actionsTable } from "../src/reporting/decisions/actions";
import { contestTable } from "../src/reporting/decisions/contest";
import { planTable } from "../src/reporting/decisions/plan";
import { channelFinder } from "../src/study/named-channel";
import { buildPlan } from "../src/study/plan";
import { channelName, range } from "./boundary/arguments";
import { tableResult } from "./boundary/results";
import { channelsFrom } from "./boundary/study";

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
  return tableResult(() => {
    const { study, ...report } = channelsFrom({ roi, breakEven, confidence, details, prior, level, tests, heldSpread });
    return actionsTable(adviceFor(report), study, study.provenance?.currency, "formula");
  });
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
  return tableResult(() => {
    const given = { roi, breakEven, confidence, details, prior, level, tests, heldSpread };
    const {
      study,
      inputs: [, { aliases }],
      ...report
    } = channelsFrom(given);
    return planTable(judgePlan(report, buildPlan(study, range(plan), aliases)), study.provenance?.currency, "formula");
  });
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
 */
export function beats(
  roi: unknown[][],
  first: unknown,
  second: unknown,
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  level?: number,
): unknown[][] {
  return tableResult(() => {
    const { study, channels, standard } = channelsFrom({ roi, breakEven, confidence, details, level });
    const find = channelFinder(study, "argument");
    const [one, other] = [channelName(first, "first"), channelName(second, "second")].map(
      (each) => channels[study.channels.indexOf(find(each))],
    );
    const [labels, values] = contestTable(contestOf(one, other, standard), standard, study.provenance?.tool);
    return labels.map((label, i) => [label, values[i]]);
  });
}
