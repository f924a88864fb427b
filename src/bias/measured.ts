import { countOf } from "../format";
import { sampleVariance, sum } from "../numerics/moments";
import { refuse } from "../refusal";

/** A model's ROI beside that of an experiment which was not used to calibrate it. */
export interface LiftTest {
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
  if (placebos.length < 2)
    refuse(`placebos holds ${countOf(placebos.length, "number")}. Give at least 2 placebo estimates.`);
  if (!(se >= 0)) refuse(`se is ${se}. Give the standard error of one placebo estimate: 0 or more.`);
  return Math.sqrt(Math.max(sampleVariance(placebos) - se ** 2, 0));
}

/** Pools the gaps between a model and its lift tests by DerSimonian-Laird, to predict the bias of an untested channel. */
export function measuredBias(tests: LiftTest[]): MeasuredBias {
  if (tests.length === 0) refuse("There is no lift test. Give at least one model ROI and test ROI, with their errors.");
  tests.forEach(checkTest);
  const gaps = tests.map(({ modelRoi, testRoi }) => (modelRoi - testRoi) / Math.abs(modelRoi));
  const variances = tests.map(({ modelRoi, modelSd, testSe }) => (Math.hypot(modelSd, testSe) / modelRoi) ** 2);
  const pool = (between: number): { weights: number[]; total: number; gap: number } => {
    const weights = variances.map((variance) => 1 / (variance + between));
    const total = sum(weights);
    return { weights, total, gap: sum(gaps.map((gap, i) => gap * weights[i])) / total };
  };

  const { weights, total, gap } = pool(0);
  const excess = sum(gaps.map((each, i) => weights[i] * (each - gap) ** 2)) - (tests.length - 1);
  const between = tests.length > 1 && excess > 0 ? excess / (total - sum(weights.map((w) => w * w)) / total) : 0;
  const pooled = pool(between);
  return { direction: pooled.gap, spread: Math.sqrt(between + 1 / pooled.total), tests: tests.length };
}

function checkTest({ modelRoi, modelSd, testSe }: LiftTest, index: number): void {
  if (modelRoi === 0)
    refuse(`modelRoi is 0 or empty for test ${index + 1}, so a gap cannot be a fraction of it. Leave that test out.`);
  for (const [name, error] of Object.entries({ modelSd, testSe }))
    if (!(error > 0)) refuse(`${name} is ${error} for test ${index + 1}. Give a standard error above 0.`);
}
