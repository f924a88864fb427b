import { seededRandom } from "../numerics/random";
import { RANK_TOLERANCE } from "../numerics/qr";
import { unit, weightedSum } from "../numerics/vectors";
import { refuse } from "../refusal";
import { boundConfounder } from "./bounds";
import { type Design, NO_TERMS } from "./design";
import { type RowVectors, checkHasError, factorise, hasError } from "./factorisation";
import { type Fit, type Refit, refitter, strengthOfDifference } from "./ols";
import { type Estimate, type Strength, biasOf, checkStrength } from "./omitted-variable";
import type { WeeklyData } from "./weekly-data";
import { weeklyDesign } from "./weekly-design";
import { notIdentified } from "./weekly-model";

/** Any fixed vector serves as the planted column's noise. A second one stands by in case the data span the first. */
const NOISE_SEEDS = [7_001, 7_002];

/** The bound on the bias of the only channel's coefficient, from the only benchmark, as a fraction of its size. */
export function relativeBiasBound(data: WeeklyData, kd?: number, ky?: number): number {
  const design = weeklyDesign(data);
  const { refit, whole, coefficient } = fitSingle(design);
  const benchmark = strengthOfDifference(whole, refit(design.benchmarks[0]), 0) ?? refuse({ code: "benchmarkSpanned" });
  const bias = biasOf(coefficient, boundConfounder(benchmark, kd, ky));
  if (Math.abs(coefficient.estimate) <= coefficient.se * RANK_TOLERANCE ** 2) refuse({ code: "zeroCoefficient" });
  return bias / Math.abs(coefficient.estimate);
}

/**
 * A column, on the complete rows, with exactly the given partial R² values. Adding it to the regression lowers the
 * coefficient of spend by `sign` times the bias that the formula predicts.
 */
export function plantConfounder(data: WeeklyData, strength: Strength, sign: number = 1): Float64Array {
  checkStrength(strength);
  if (Math.abs(sign) !== 1) refuse({ code: "signNotUnit", sign });
  const design = weeklyDesign(data);
  const { vectors } = fitSingle(design);
  const { r2Spend, r2Outcome } = strength;
  return weightedSum([vectors.influence(design.channels[0]), vectors.residuals, unrelatedNoise(design)].map(unit), [
    Math.sqrt(r2Spend),
    sign * Math.sqrt((1 - r2Spend) * r2Outcome),
    Math.sqrt((1 - r2Spend) * (1 - r2Outcome)),
  ]);
}

function fitSingle(design: Design): { refit: Refit; whole: Fit; coefficient: Estimate; vectors: RowVectors } {
  const { factorisation, vectors } = factorise(design);
  checkHasError(design, factorisation);
  const refit = refitter(design, factorisation);
  const whole = refit(NO_TERMS);
  const spend = design.regressors[design.channels[0]];
  return { refit, whole, vectors, coefficient: whole.coefficient(0) ?? refuse(notIdentified(spend)) };
}

function unrelatedNoise(design: Design): Float64Array {
  for (const seed of NOISE_SEEDS) {
    const outcome = { name: "noise", values: design.outcome.values.map(seededRandom(seed).uniform) };
    const regressors = [...design.regressors, design.outcome];
    const { factorisation, vectors } = factorise({ ...design, outcome, regressors });
    if (hasError(factorisation.rss)) return vectors.residuals;
  }
  return refuse({ code: "tooFewRowsToPlant" });
}
