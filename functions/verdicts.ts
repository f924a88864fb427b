import { comparisonResult, testsResult, verdictsResult } from "../src/analysis/results";
import { analysisResult } from "./boundary/analysis";

/**
 * A verdict, both tipping points and a plain sentence for every channel, from a model's export as it is.
 * @customfunction VERDICTS VERDICTS
 * @param roi ROI draws or a summary with its headers, as Meridian, Robyn, PyMC-Marketing, ArviZ, Stan or REGRESSION give them.
 * @param [breakEven] The ROI at which a channel pays for itself, the target for a cost per acquisition, or "any". Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it. Default 0.8.
 * @param [tests] Lift tests with their headers, as for TESTS.
 * @param [heldSpread] The spread of the bias that is held while its direction grows. Default 0.05.
 */
export function verdicts(
  roi: unknown[][],
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  prior?: unknown[][],
  level?: number,
  tests?: unknown[][],
  heldSpread?: number,
): unknown[][] {
  return analysisResult({ roi, breakEven, confidence, details, prior, level, tests, heldSpread }, verdictsResult);
}

/**
 * What each channel's lift tests found, set against its break-even and against the model.
 * @customfunction TESTS TESTS
 * @param roi The model's table, as for VERDICTS.
 * @param tests A row per test: Channel, Test ROI and Test SE; or Spend with Incremental revenue and its error; or PyMC-Marketing's or Robyn's lift table.
 * @param [breakEven] The ROI at which a channel pays for itself, the target for a cost per acquisition, or "any". Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it. Default 0.8.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [heldSpread] The spread of the bias that is held while its direction grows. Default 0.05.
 */
export function liftTests(
  roi: unknown[][],
  tests: unknown[][],
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  level?: number,
  prior?: unknown[][],
  heldSpread?: number,
): unknown[][] {
  return analysisResult({ roi, tests, breakEven, confidence, details, level, prior, heldSpread }, testsResult);
}

/**
 * Which verdicts hold in every one of several models: two vendors, two quarters, or all of Robyn's candidates.
 * @customfunction COMPARE COMPARE
 * @param roi A model's table, as for VERDICTS; or one that holds several, in a Model or solID column or in a column each.
 * @param [other] The second model's table.
 * @param [breakEven] The ROI at which a channel pays for itself, the target for a cost per acquisition, or "any". Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [details] A row per channel with any of Spend, Break-even, Margin, Benchmark, Benchmark bias, Prior mean, Prior sd and df; or a BENCHMARKS result.
 * @param [level] The interval's level, such as 0.9, where the headers don't give it. Default 0.8.
 * @param [prior] The prior's ROI per channel, in any layout that roi accepts.
 * @param [tests] Lift tests with their headers, as for TESTS.
 * @param [heldSpread] The spread of the bias that is held while its direction grows. Default 0.05.
 */
export function compare(
  roi: unknown[][],
  other?: unknown[][],
  breakEven?: unknown,
  confidence?: number,
  details?: unknown[][],
  level?: number,
  prior?: unknown[][],
  tests?: unknown[][],
  heldSpread?: number,
): unknown[][] {
  return analysisResult(
    { roi, other, breakEven, confidence, details, prior, level, tests, heldSpread },
    comparisonResult,
  );
}
