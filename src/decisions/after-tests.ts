import { type Posterior, normalPosterior, varianceOf } from "../bias/posterior";
import type { Channel, TestKind } from "../study/study";
import type { TestResult } from "./experiments";

/** However small its benchmark, a model is not trusted to within less than this share of its figure. */
export const LEAST_ASSUMED_BIAS = 0.3;
/** With a weight above this, a figure is still the model's, and keeps the shape of the model's draws. */
export const ALMOST_ALL = 0.99;
/** A test whose error is this many times the ROI and the break-even cannot stand as a figure on its own. */
export const USELESS_ERROR = 10;

/** A distribution needs a width, even where both figures are exactly 0. */
const LEAST_ERROR = 1e-99;

/** An ROI or a marginal ROI, once the designed tests have been weighed against the model. */
export interface Figure {
  posterior: Posterior;
  /** The model's weight in it: 1 with no test, and 0 where there is only a test. */
  weight: number;
  /** The share of it that comes from the model, and that hidden bias can therefore still touch. */
  open: number;
}

/** The figures on which every amount of money rests. */
export interface AfterTests {
  roi: Figure;
  marginal?: Figure;
}

/** Natural experiments stay out, since nobody can check what moved their spend, and so do tests without carryover. */
export function afterTestsOf(channel: Channel, results: TestResult[]): AfterTests {
  const { posterior, marginal, breakEven } = channel;
  const designed = (kind: TestKind): TestResult | undefined =>
    results.find((result) => result.kind === kind && !result.isNatural && !result.isImmediate);
  const [whole, next] = [designed("whole"), designed("marginal")];
  const roi = weighed(posterior, whole, breakEven);
  if (marginal) {
    const own = weighed(marginal, next, breakEven);
    // A vague test of extra spend must not shield the marginal ROI from a better test of the whole channel.
    return { roi, marginal: restsOnTests(own) || own.weight <= roi.weight ? own : following(marginal, posterior, roi) };
  }
  if (!next || next.se > USELESS_ERROR * Math.max(Math.abs(posterior.estimate), breakEven)) return { roi };
  return { roi, marginal: { posterior: normalPosterior(next.roi, next.se), weight: 0, open: 0 } };
}

/**
 * The model's figure is the truth plus an unknown bias, and a test has no such bias.
 *
 * @example // a model of 2.2 ± 0.2 and a test of 1.5 ± 0.1 give 1.51 ± 0.10, of which 3% is open
 */
function weighed(model: Posterior, test: TestResult | undefined, breakEven: number): Figure {
  if (!test) return untested(model);
  const sd = Math.sqrt(varianceOf(model));
  const doubt = Math.hypot(sd, LEAST_ASSUMED_BIAS * Math.max(Math.abs(model.estimate), breakEven));
  const weight = 1 / (1 + (doubt / test.se) ** 2);
  if (weight > ALMOST_ALL && model.kind !== "normal") return untested(model);
  const estimate = weight * model.estimate + (1 - weight) * test.roi;
  return {
    posterior: normalPosterior(estimate, Math.hypot(weight * sd, (1 - weight) * test.se)),
    weight,
    open: estimate === 0 ? 1 : (weight * model.estimate) / estimate,
  };
}

/** A marginal ROI scaled as tests scaled the ROI. An ROI of 0 or less gives no scale. */
function following(marginal: Posterior, modelRoi: Posterior, roi: Figure): Figure {
  if (!(modelRoi.estimate > 0)) return untested(marginal);
  if (!isAfterTests(roi) && marginal.kind !== "normal") return untested(marginal);
  const factor = roi.posterior.estimate / modelRoi.estimate;
  // Where the model's marginal ROI is above its ROI, scaling up would claim more than either it or the test found.
  const estimate = Math.min(marginal.estimate * factor, Math.max(marginal.estimate, roi.posterior.estimate));
  const error = Math.max(
    Math.sqrt(varianceOf(marginal)) * Math.abs(factor),
    (isAfterTests(roi) ? errorOf(roi) : 0) * Math.abs(marginal.estimate / modelRoi.estimate),
  );
  return { ...roi, posterior: normalPosterior(estimate, Math.max(error, LEAST_ERROR)) };
}

function untested(posterior: Posterior): Figure {
  return { posterior, weight: 1, open: 1 };
}

/** The figure at which the first unit of a move is priced. */
export function firstUnitOf({ roi, marginal }: AfterTests): Figure {
  return marginal ?? roi;
}

export function errorOf({ posterior }: Figure): number {
  return Math.sqrt(varianceOf(posterior));
}

/** Whether tests count for at least as much in it as the model does. */
export function restsOnTests({ weight }: Figure): boolean {
  return weight <= 0.5;
}

/** Whether a test has moved it by enough to mention. */
export function isAfterTests({ weight }: Figure): boolean {
  return weight <= ALMOST_ALL;
}
