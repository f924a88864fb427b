import { measuredBias, placeboSpread } from "../src/bias/measured";
import { readLiftTests, readList } from "../src/reading/short-lists";
import { measuredBiasTable } from "../src/reporting/regression/label-tables";
import { number, range } from "./boundary/arguments";
import { numberResult, tableResult } from "./boundary/results";

/**
 * The spread of the bias that placebo estimates reveal, in the estimate's units: their variation beyond the standard error.
 * @customfunction PLACEBOSPREAD PLACEBOSPREAD
 * @param placebos One column or row of estimates whose true effect is 0.
 * @param se The standard error that the model reports for one such estimate.
 */
export function spreadOfPlacebos(placebos: unknown[][], se: number): number {
  return numberResult(() => placeboSpread(readList(range(placebos), "placebos"), number(se, "se")));
}

/**
 * The bias and its spread, as fractions of the model's ROI, pooled from lift tests that did not calibrate the model.
 * @customfunction MEASUREDBIAS MEASUREDBIAS
 * @param modelRoi The model's ROI for each test.
 * @param modelSd The standard deviation of each.
 * @param testRoi The ROI that each lift test measured.
 * @param testSe The standard error of each.
 */
export function biasFromLiftTests(
  modelRoi: unknown[][],
  modelSd: unknown[][],
  testRoi: unknown[][],
  testSe: unknown[][],
): unknown[][] {
  return tableResult(() => {
    const tests = readLiftTests({
      modelRoi: range(modelRoi),
      modelSd: range(modelSd),
      testRoi: range(testRoi),
      testSe: range(testSe),
    });
    return measuredBiasTable(measuredBias(tests));
  });
}
