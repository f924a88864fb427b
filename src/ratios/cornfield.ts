import { refuse } from "../refusal";
import { awayFromOne, eValue } from "./e-value";

export interface Cornfield {
  /** Both associations reach the observed ratio. Necessary, not sufficient. */
  classicalMet: boolean;
  /** What the larger association must reach: the E-value. Also necessary, not sufficient. */
  highThreshold: number;
  highThresholdMet: boolean;
  /** The most by which such a confounder can inflate a risk ratio. */
  boundingFactor: number;
  canExplainAway: boolean;
}

/** A confounder exactly at the E-value explains the ratio away, and rounding must not say otherwise. */
const ROUNDING = 1e-12;

/**
 * Whether a confounder with these risk ratios, with the exposure and with the outcome, could produce the observed one.
 *
 * @example cornfield(3, 5.5, 3.1) // meets both conditions, but its bounding factor is only 2.24
 */
export function cornfield(riskRatio: number, rrExposure: number, rrOutcome: number): Cornfield {
  const observed = awayFromOne(riskRatio, "riskRatio");
  for (const [name, ratio] of Object.entries({ rrExposure, rrOutcome }))
    if (!(ratio >= 1)) refuse({ code: "ratioBelowOne", name, ratio });
  const reaches = (value: number, threshold: number): boolean => value >= threshold * (1 - ROUNDING);
  const highThreshold = eValue(observed);
  const boundingFactor = (rrExposure * rrOutcome) / (rrExposure + rrOutcome - 1);
  return {
    classicalMet: reaches(Math.min(rrExposure, rrOutcome), observed),
    highThreshold,
    highThresholdMet: reaches(Math.max(rrExposure, rrOutcome), highThreshold),
    boundingFactor,
    canExplainAway: reaches(boundingFactor, observed),
  };
}
