import { sampleVariance } from "../numerics/moments";
import { refuse } from "../refusal";
import { type Measurement, pool } from "./pooling";

/** A model's ROI beside that of an experiment which was not used to calibrate it. */
export interface ModelBesideTest {
  modelRoi: number;
  modelSd: number;
  testRoi: number;
  testSe: number;
}

/** Fractions of the model's ROI. A positive direction means that the model overstates. */
export interface MeasuredBias {
  direction: number;
  spread: number;
  tests: number;
}

/** How much more placebo estimates vary than their standard error explains, in the estimate's units. */
export function placeboSpread(placebos: ArrayLike<number>, se: number): number {
  if (placebos.length < 2) refuse({ code: "tooFewPlacebos", count: placebos.length });
  if (!(se >= 0)) refuse({ code: "placeboErrorNegative", se });
  return Math.sqrt(Math.max(sampleVariance(placebos) - se ** 2, 0));
}

/**
 * How far a model is above its test, as a fraction of the model's ROI.
 *
 * @example gapOf({ modelRoi: 2, modelSd: 0.3, testRoi: 1.5, testSe: 0.4 }) // 0.25 ± 0.25
 */
export function gapOf({ modelRoi, modelSd, testRoi, testSe }: ModelBesideTest): Measurement {
  const size = Math.abs(modelRoi);
  return { value: (modelRoi - testRoi) / size, se: Math.hypot(modelSd, testSe) / size };
}

/** Pools the gaps between a model and its lift tests, to predict the bias of an untested channel. */
export function measuredBias(tests: ModelBesideTest[]): MeasuredBias {
  if (tests.length === 0) refuse({ code: "noGaps" });
  tests.forEach(checkTest);
  const { value, se, between } = pool(tests.map(gapOf));
  return { direction: value, spread: Math.sqrt(between + se ** 2), tests: tests.length };
}

function checkTest({ modelRoi, modelSd, testSe }: ModelBesideTest, index: number): void {
  if (modelRoi === 0) refuse({ code: "gapOfZero", test: index + 1 });
  if (!(modelSd > 0)) refuse({ code: "gapWithoutError", of: "model", error: modelSd, test: index + 1 });
  if (!(testSe > 0)) refuse({ code: "gapWithoutError", of: "test", error: testSe, test: index + 1 });
}
